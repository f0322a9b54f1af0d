import { z } from 'zod'
import { linkKeyOf } from '../../rules/notes/marks'
import { newId } from '../core/command'
import { note, textSchema } from '../notes/records'
import { putText } from '../notes/text'
import { defineArrival } from './arrival'

/** A note is the same one while it has the same name in the same folder. */
export function noteKeyOf({ folder, name }: { folder: string; name: string }): string {
  return `${folder.normalize().toLowerCase()}\n${linkKeyOf(name)}`
}

const { name, aliases, folder, importedFrom } = note.schema.shape

export const notes = defineArrival({
  noun: 'note',
  schema: z.object({ name, aliases, folder, importedFrom, text: textSchema }),
  nameOf: (draft) => draft.name,
  finderIn(campaign) {
    const ids = new Map(campaign.ofKind('note').map((each) => [noteKeyOf(each), each.id]))
    return (draft) => ids.get(noteKeyOf(draft))
  },
  put(scene, { text, ...fields }, earlierId) {
    const { campaign, dice } = scene
    const id = earlierId ?? newId(dice)
    const earlier = campaign.find('note', id)
    if (!earlier) campaign.put({ id, kind: 'note', tags: [], ...fields })
    else if (earlier.aliases.join('\n') !== fields.aliases.join('\n'))
      campaign.put({ ...earlier, aliases: fields.aliases })
    putText(scene, campaign.get('note', id), text)
    return id
  },
})
