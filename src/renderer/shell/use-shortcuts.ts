import { useEventListener } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { ACTION_IDS, ACTIONS, type Action } from '@shared/actions'
import { ANY_TIME, useActions } from '../stores/actions'
import { useCampaign } from '../stores/campaign'
import { useDialogs } from '../stores/dialogs'
import { useNotices } from '../stores/notices'
import { isShortcut } from '../ui/shortcuts'
import { focusScreen } from './focus'
import { screensOf } from './screens'

const MOUSE_BACK = 3
const MOUSE_FORWARD = 4
const TAKES_TYPING = 'input:not([type=radio], [type=checkbox]), textarea, [contenteditable]'

function isKeyOf(event: KeyboardEvent, { shortcut, alsoBy }: Action): boolean {
  const isTyping = event.target instanceof Element && event.target.closest(TAKES_TYPING)
  const isTyped = isTyping && alsoBy?.length === 1
  return isShortcut(event, shortcut) || (isShortcut(event, alsoBy) && !isTyped)
}

/** A key that is used up here never reaches the native menu, so nothing happens twice. */
export function useShortcuts(): void {
  const actions = useActions()
  const campaign = useCampaign()
  const dialogs = useDialogs()
  const notices = useNotices()
  const router = useRouter()

  useEventListener('keydown', (event) => {
    const isAsking =
      dialogs.current !== undefined || notices.question !== undefined || notices.isSalvaging
    const id = ACTION_IDS.find((id) => isKeyOf(event, ACTIONS[id]))
    const screens = campaign.path && !isAsking ? screensOf(campaign.view) : []
    const screen = screens.find(({ shortcut }) => isShortcut(event, shortcut))
    if (!id && !screen) return

    event.preventDefault()
    // Held down, it would flash what it was pressed to hide.
    if (id === 'blankPlayers' && event.repeat) return
    if (screen) void router.push(`/${screen.name}`).then(focusScreen)
    if (id && (!isAsking || ANY_TIME.includes(id))) actions.run(id)
  })

  useEventListener('mouseup', ({ button }) => {
    if (button === MOUSE_BACK) actions.run('back')
    if (button === MOUSE_FORWARD) actions.run('forward')
  })
}
