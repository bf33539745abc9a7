// Content quotes these by name, after "$bw.".

export {};
