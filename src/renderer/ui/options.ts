import { inNameOrder } from '@shared/rules/wording'

export interface Option<Value> {
  value: Value
  label: string
}

export function optionsOf(
  things: readonly { id: string; name: string }[],
  none?: string,
): Option<string>[] {
  const options = things.map(({ id, name }) => ({ value: id, label: name }))
  return none === undefined ? options : [{ value: '', label: none }, ...options]
}

export function optionsByName(
  things: readonly { id: string; name: string }[],
  none?: string,
): Option<string>[] {
  return optionsOf(inNameOrder(things), none)
}

export function optionsNamed<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }))
}
