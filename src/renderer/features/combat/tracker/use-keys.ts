import { useEventListener } from '@vueuse/core'
import { ACTIONS } from '@shared/actions'
import { useActions } from '@renderer/stores/actions'
import { useCampaign } from '@renderer/stores/campaign'
import { effectOf, isShortcut, type Effects } from '@renderer/ui/shortcuts'
import { stepAction, stepComplication, stepEdge, stepSecondary } from './choices'
import { FORM_KEYS, TRACKER_KEYS } from './keys'
import { CALL_BOX_ID, callBox, type FormName, type Tracker } from './use-tracker'

/** They move the aim whatever has been typed. */
const ARROWS = ['ArrowUp', 'ArrowDown']

/** The first key of a pair goes back, and the second on. */
const stepOf = (index: number) => (index === 0 ? -1 : 1)

function effectsOf(tracker: Tracker): Effects<typeof TRACKER_KEYS> {
  const campaign = useCampaign()
  const { aim, send } = tracker
  const inspectedId = (): string => aim.inspected?.place.id ?? ''
  function reorder(index: number) {
    const id = inspectedId()
    return campaign.send('moveInOrder', { id, by: stepOf(index) }).then(() => aim.pointAt(id))
  }
  const forms = Object.keys(FORM_KEYS).map((name) => [name, () => tracker.open(name as FormName)])

  return {
    ...(Object.fromEntries(forms) as Effects<typeof FORM_KEYS>),
    enter: tracker.enter,
    target: (index) => aim.moveCursor(stepOf(index)),
    mark: () => aim.toggleMark(),
    actor: (index) => aim.moveActor(stepOf(index)),
    action: () => stepAction(campaign.view, aim),
    attack: (index) => aim.fighter?.actions[index] && (aim.picks.action = index),
    edge: () => stepEdge(campaign.view, aim),
    extra: () => (aim.picks.spell ? stepComplication : stepSecondary)(campaign.view, aim),
    clear: () => aim.clear(),
    nextTurn: () => send('nextTurn', {}),
    nextSide: () => send('nextSide', {}),
    delay: () => send('delayTurn', {}),
    actNow: () => send('actNow', { id: inspectedId() }),
    reorder,
    remove: () =>
      send('leaveFight', { ids: aim.picks.markedIds.length > 0 ? aim.targetIds : [inspectedId()] }),
    skip: () => aim.prompt && send('answerPrompt', { index: aim.promptIndex, skips: true }),
    resist: () => aim.prompt && send('answerPrompt', { index: aim.promptIndex, resists: true }),
  }
}

/** Whether a key is the tracker's, and not some field's, button's or dialog's. */
function isForTracker({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || target.id === CALL_BOX_ID) return true
  if (target.closest('input, select, textarea, form, [role=dialog], [role=menu], [role=log]'))
    return false
  return !(target.closest('button, a') && (key === 'Enter' || key === ' '))
}

/** A letter is a command while the box is empty, and otherwise part of what is being typed. */
export function useKeys(tracker: Tracker): void {
  const actions = useActions()
  const effects = effectsOf(tracker)

  useEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey } = event
    if (ctrlKey || metaKey || tracker.form || key === 'Tab' || !isForTracker(event)) return
    const box = callBox()
    const isEmpty =
      tracker.text === '' || (box?.selectionStart === 0 && box.selectionEnd === tracker.text.length)
    const effect =
      isEmpty || ARROWS.includes(key) ? effectOf(event, TRACKER_KEYS, effects) : undefined
    if (key.length === 1 || effect) box?.focus({ preventScroll: true })

    if (effect && isEmpty && key !== 'Enter') tracker.text = ''
    if (key === 'Enter') effects.enter(0)
    else if (isEmpty && isShortcut(event, ACTIONS.shortcuts.alsoBy)) actions.run('shortcuts')
    else if (effect) tracker.inTurn(effect)
    else if (key === 'Escape') tracker.text = ''
    else return
    tracker.problem = undefined
    event.preventDefault()
  })
}
