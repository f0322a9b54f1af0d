import { tableOf } from '@shared/campaign/combat/queries'
import type { CampaignView } from '@shared/campaign/core/campaign'
import { rollSave } from '@shared/rules/combat/d20'
import { isSavedAgainst, strike } from '@shared/rules/combat/strike'
import { writeOutcome, writeRoll, writeSave, writeStrike } from '@shared/rules/combat/writing'
import { capitalise, joinDetails, writeList } from '@shared/rules/wording'
import type { Intent } from './intents'
import type { Aim } from './use-aim'

export interface Preview {
  headline: string
  detail: string
}

/** By the rules that will settle it. What the app has yet to roll is left unsaid. */
function previewBlow(
  campaign: CampaignView,
  aim: Aim,
  { action, call }: NonNullable<Intent['blow']>,
) {
  const [first] = aim.victims
  if (!first || !aim.fighter || isSavedAgainst(action)) return undefined
  let needsDice = false
  const table = tableOf(campaign, () => {
    needsDice = true
    return 1
  })
  const target = aim.asFighter(first)
  const edge = call.edge ?? table.rules.edgeOf(aim.fighter, target)
  const result = strike(table, action, target, { ...call, edge })
  return needsDice
    ? {
        headline: capitalise(result.outcome),
        detail: joinDetails(
          writeRoll(result),
          'damage will be rolled, unless you type it after a space',
        ),
      }
    : { headline: writeOutcome(result), detail: writeStrike(table.rules, target, result) }
}

function previewSave(campaign: CampaignView, aim: Aim, called: { face?: number; total?: number }) {
  const roller = aim.withId(aim.prompt?.rollerId)
  if (!roller || !aim.prompt?.against) return undefined
  const save = rollSave(
    tableOf(campaign, () => 1),
    aim.asFighter(roller),
    aim.prompt,
    called,
  )
  return { headline: save.isMade ? 'Saves' : 'Fails', detail: writeSave(save) }
}

/** What a typed line would come to. */
export function previewOf(campaign: CampaignView, aim: Aim, intent: Intent): Preview | undefined {
  const detail = writeList(aim.targets.map(({ combatant }) => combatant.name))
  if (intent.blow) return previewBlow(campaign, aim, intent.blow)
  if (intent.name === 'answerPrompt') return previewSave(campaign, aim, intent.args)
  if (intent.name === 'harm') {
    return {
      headline: `${intent.args.amount} ${intent.args.damageType || 'damage'}`,
      detail: `to ${detail}`,
    }
  }
  if (intent.name !== 'mend') return undefined
  const { amount, isTemporary } = intent.args
  return { headline: isTemporary ? `${amount} temporary hp` : `Heal ${amount}`, detail }
}
