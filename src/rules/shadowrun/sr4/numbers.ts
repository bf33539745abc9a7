// Content quotes these by name, after "$sr4.".

export {};
