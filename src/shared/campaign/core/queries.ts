import { compareNames, writeList, writeNumber } from '../../rules/wording'
import type { AnyRecord } from '../records'
import { refuseAsGone, type CampaignSource, type CampaignView } from './campaign'
import { definitionOf, nameOf } from './reflection'

/** Of whatever kind, and not in the Trash. */
export function liveRecord(campaign: CampaignView, id: string): AnyRecord {
  const record = campaign.byId(id)
  return record && !record.trashedWith ? record : refuseAsGone()
}

const MOST_NAMED = 4

/** "the market Vell", and so on for the first few. */
export function writeRecords(campaign: CampaignSource, records: AnyRecord[]): string {
  const nounOf = (record: AnyRecord): string => definitionOf(record.kind).noun
  const named = records
    .slice(0, MOST_NAMED)
    .map((record) => `the ${nounOf(record)} ${nameOf(campaign, record)}`)
  const others = records.length - named.length
  return writeList(others > 0 ? [...named, `${writeNumber(others)} more`] : named)
}

/** To the GM, a note's text is the note. */
export function isThingOfItsOwn({ kind }: AnyRecord): boolean {
  return kind !== 'noteText'
}

export interface TrashItem {
  id: string
  noun: string
  name: string
  /** What went with it, or nothing. */
  parts: string
}

export function trashItemsOf(campaign: CampaignSource): TrashItem[] {
  const deletions = Map.groupBy(campaign.inTrash(), (record) => record.trashedWith)
  return campaign
    .inTrash()
    .filter((record) => record.trashedWith === record.id)
    .map((record) => ({
      id: record.id,
      noun: definitionOf(record.kind).noun,
      name: nameOf(campaign, record),
      parts: writeRecords(
        campaign,
        (deletions.get(record.id) ?? []).filter(
          (part) => part.id !== record.id && isThingOfItsOwn(part),
        ),
      ),
    }))
    .sort((a, b) => compareNames(a.noun, b.noun) || compareNames(a.name, b.name))
}
