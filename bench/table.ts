/** The first row holds the headings. */
export type Table = string[][]

export function writeMilliseconds(milliseconds: number): string {
  const digits = milliseconds < 10 ? 1 : 0
  return `${milliseconds.toLocaleString('en', { maximumFractionDigits: digits })} ms`
}

export function writeMegabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`
}

export function writeRatio(ratio: number): string {
  return `${ratio.toFixed(2)} x`
}

export function writeVerdict(goal: string, isMet: boolean): string {
  return `${goal}: ${isMet ? 'met' : 'MISSED'}`
}

export function judgeRatio(ratio: number, most = Infinity): string {
  return ratio <= most ? writeRatio(ratio) : `${writeRatio(ratio)}: MISSED ${most} x`
}

/** Plain enough for a terminal, and also Markdown, to be pasted into the docs. */
export function writeTable([headings = [], ...rows]: Table): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  )
  const rule = widths.map((width) => '-'.repeat(width))

  function writeRow(row: string[]): string {
    const cells = widths.map((width, column) => (row[column] ?? '').padEnd(width))
    return `| ${cells.join(' | ')} |`
  }
  return [headings, rule, ...rows].map(writeRow).join('\n')
}
