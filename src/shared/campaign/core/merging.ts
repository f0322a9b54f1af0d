/** Some of a record's fields. An object is merged field by field, and anything else is replaced. */
export type Fields<Value> = Value extends unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Fields<Value[Key]> }
    : Value

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function merge(value: unknown, fields: unknown, whole: string[]): unknown {
  if (!isObject(value) || !isObject(fields)) return fields
  const merged = Object.entries(fields).map(([key, field]) => [
    key,
    whole.includes(key) ? field : merge(value[key], field, whole),
  ])
  return { ...value, ...Object.fromEntries(merged) }
}
