// Content quotes these by name, after "$sr5.".

export {};
