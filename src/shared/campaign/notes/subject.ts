import { linkKeyOf, withLinksRenamed } from '../../rules/notes/marks'
import type { Subject } from '../core/subject'
import { isMeantByItsName } from './namesakes'
import { mentionOf, withTexts } from './mentions'
import { ownNameOf } from './targets'

/** Links follow a rename, even those in the Trash. */
export const notes: Subject = {
  name: 'notes',
  respond(campaign, { before, after }) {
    const [oldName, newName] = [ownNameOf(before), ownNameOf(after)]
    if (!before || !oldName || oldName === newName || !linkKeyOf(newName)) return
    const linkers = campaign.mentioning(mentionOf(oldName))
    if (linkers.length === 0 || !isMeantByItsName(campaign, before)) return
    for (const linker of linkers) {
      campaign.put(withTexts(linker, (text) => withLinksRenamed(text, oldName, newName)))
    }
  },
}
