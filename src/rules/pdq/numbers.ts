// Content quotes these by name, after "$pdq.".

export {};
