import { brokenReferenceOf, referencesOf } from '@shared/campaign/core/reflection'
import { mentionsOf } from '@shared/campaign/notes/mentions'
import type { AnyRecord } from '@shared/campaign/records'
import { connect, type Connection } from './connection'
import { imageProblemsOf } from './images'
import { readRow, SavedRecords, type RecordRow } from './saved-records'
import { SearchCheck } from './search-check'
import { FileTrouble } from './trouble'

export interface CheckResult {
  records: number
  problems: string[]
}

function isIndexed(connection: Connection, record: AnyRecord): boolean {
  const sql = 'SELECT 1 FROM refs WHERE target = ? AND source = ?'
  const mentionSql = 'SELECT 1 FROM mentions WHERE mention = ? AND source = ?'
  return (
    referencesOf(record).every(({ id }) => connection.get(sql, id, record.id)) &&
    [...mentionsOf(record)].every((mention) => connection.get(mentionSql, mention, record.id))
  )
}

function checkRecords(connection: Connection): CheckResult {
  const campaign = new SavedRecords(connection)
  campaign.checkEssentials()
  const search = new SearchCheck(connection)
  const problems = []
  let records = 0
  let references = 0

  for (const row of connection.each<RecordRow>('SELECT * FROM records')) {
    records++
    const reading = readRow(row)
    let problem = reading.ok ? brokenReferenceOf(campaign, reading.value) : reading.problem
    if (reading.isRenamed) problem ??= 'It has no name, and goes by a stand-in.'
    if (reading.ok && !isIndexed(connection, reading.value)) problem ??= 'It is not indexed.'
    if (reading.ok) references += new Set(referencesOf(reading.value).map(({ id }) => id)).size
    if (reading.ok) search.expect(reading.value)
    if (problem) problems.push(`The ${row.kind} record ${row.id} is faulty. ${problem}`)
  }

  const indexed = connection.get<{ count: number }>('SELECT count(*) AS count FROM refs')?.count
  if (problems.length === 0 && indexed !== references) {
    problems.push('The index of references holds some that do not exist.')
  }
  if (problems.length === 0 && !search.agrees()) {
    problems.push('The search index does not agree with the records.')
  }
  return { records, problems: [...problems, ...imageProblemsOf(connection)] }
}

/** Verifies the file, its records, references and search index. A file that could not be played is refused. */
export function checkCampaignFile(path: string): CheckResult {
  using connection = connect(path)
  return connection.transaction('read', () => {
    const verdict = connection.get<{ integrity_check: string }>('PRAGMA integrity_check(1)')
    if (verdict?.integrity_check === 'ok') return checkRecords(connection)
    throw new FileTrouble(path, 'damaged')
  })
}
