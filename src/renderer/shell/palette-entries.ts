import { Clock, CornerDownRight, Dices } from '@lucide/vue'
import { computed, type Ref } from 'vue'
import { useRouter } from 'vue-router'
import { ACTION_IDS, ACTIONS } from '@shared/actions'
import { parseSpan, writeSpan } from '@shared/rules/calendar/span'
import { isRoll } from '@shared/rules/dice/typed-line'
import { attempt } from '@shared/rules/refusal'
import { useActions } from '../stores/actions'
import { useCampaign } from '../stores/campaign'
import { focusScreen } from './focus'
import { beginsWith, matching, type Entry } from './palette-entry'
import { screensOf } from './screens'
import { useHits } from './use-hits'

export function usePaletteEntries(query: Ref<string>) {
  const actions = useActions()
  const campaign = useCampaign()
  const router = useRouter()
  const { hits, isWaiting } = useHits(query)

  const screens = screensOf(campaign.view).map(({ name, label, icon, shortcut }) => ({
    label,
    icon,
    shortcut,
    run: () => router.push(`/${name}`).then(focusScreen),
  }))

  const fixedActions = ACTION_IDS.filter((id) => id !== 'find').map((id) => ({
    ...ACTIONS[id],
    icon: CornerDownRight,
    run: () => actions.run(id),
  }))

  /** What is typed may itself be a span or a roll. */
  function direct(text: string): Entry[] {
    const words = text.trim().replace(/^(advance|roll)\s+/i, '')
    const span = attempt(() => parseSpan(words))
    if (span.ok) {
      const run = () => campaign.send('advanceClock', { span: words })
      return [{ label: `Advance ${writeSpan(span.value)}`, icon: Clock, run }]
    }
    const run = () => campaign.send('roll', { text: words })
    return isRoll(words) ? [{ label: `Roll ${words}`, icon: Dices, run }] : []
  }

  const entries = computed(() => {
    const own = matching([...screens, ...fixedActions], query.value)
    const first = own.filter((entry) => beginsWith(entry, query.value))
    const named = hits.value.filter((hit) => !hit.excerpt?.length && !hit.marked)
    const found = [...new Set([...first, ...named, ...own, ...hits.value])]
    // "a d" may be the start of a name, but "9d" is surely a span.
    return /\d/.test(query.value)
      ? [...direct(query.value), ...found]
      : [...found, ...direct(query.value)]
  })

  return { entries, isWaiting }
}
