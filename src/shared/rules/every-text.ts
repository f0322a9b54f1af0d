/** A copy of plain data with every string changed, at any depth, except under the skipped keys. */
export function withEveryText<Value>(
  value: Value,
  change: (text: string) => string,
  skipped: readonly string[] = [],
): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value))
    return value.map((each) => withEveryText(each, change, skipped)) as Value
  if (typeof value !== 'object' || value === null) return value
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    skipped.includes(key) ? field : withEveryText(field, change, skipped),
  ])
  return Object.fromEntries(fields) as Value
}
