/** Works each value out once. */
export function remembered<Value>(load: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => values.get(key) ?? (values.set(key, load(key)).get(key) as Value);
}
