import { useEventListener } from '@vueuse/core'
import { ref, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { WindowEvent } from '@shared/ipc'
import { useActions } from '../stores/actions'
import { allAnswered } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { useDialogs } from '../stores/dialogs'
import { usePlayers } from '../stores/players'
import { request, settle } from '../stores/requests'
import { useUnsaved } from '../stores/unsaved'
import { useViewState } from '../stores/view-state'

const TAKES_PASTING = 'input, textarea, [contenteditable], [role=dialog]'

/** Ties the page to its window: the campaign in it, main's events, dropped files and closing. */
export function useWindow() {
  const actions = useActions()
  const campaign = useCampaign()
  const dialogs = useDialogs()
  const players = usePlayers()
  const router = useRouter()
  const viewState = useViewState()
  const showing = ref<'welcome' | 'campaign'>()

  async function reload(): Promise<void> {
    const before = campaign.path
    await campaign.reload()
    const { path } = campaign
    if (path !== before) dialogs.close()
    if (path && path !== before) {
      showing.value = undefined
      await viewState.recall(path)
      const isLaunch = !router.currentRoute.value.name
      const route = isLaunch && location.hash === '#afresh' ? '/' : viewState.state.route
      const arrival = router.replace({ path: route ?? '/', force: true })
      // At launch the frame is drawn while main reads what the first screen needs.
      if (isLaunch) setTimeout(() => (showing.value = 'campaign'))
      await arrival
    }
    showing.value = campaign.path ? 'campaign' : 'welcome'
  }

  function hear(event: WindowEvent): void {
    if (event.type === 'action') actions.run(event.id)
    else if (event.type === 'reload') void reload()
    else if (event.type === 'players') players.status = event.status
    else if (event.type === 'failure') void settle(event)
  }

  function openOrRestore(path: string): Promise<unknown> {
    return /\.tallow$/i.test(path) ? request('openCampaign', { path }) : actions.restoreExport(path)
  }

  function takeFiles(all: string[]): void {
    const paths = all.filter((path) => campaign.path && !/\.tallow$/i.test(path))
    if (paths.length > 0) dialogs.openImport({ paths })
    else for (const path of all) void openOrRestore(path)
  }

  useEventListener('dragover', (event) => event.preventDefault())
  useEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length > 0) event.preventDefault()
    takeFiles(files.map((file) => window.tallow.pathOf(file)).filter(Boolean))
  })
  useEventListener('paste', (event) => {
    // The event's target follows the selection, which can linger in a field that has lost the focus.
    const isInField = document.activeElement?.closest(TAKES_PASTING)
    const text = event.clipboardData?.getData('text/plain')
    if (!text?.trim() || !campaign.path || isInField || event.defaultPrevented) return
    event.preventDefault()
    dialogs.openImport({ text })
  })

  router.afterEach((to) => {
    if (campaign.path && to.name) viewState.keep({ route: to.path })
  })
  watchEffect(() => {
    // The file's name, which tells a copy or a restored backup from the original.
    const fileName = campaign.path?.replace(/^.*[/\\]|\.tallow$/g, '')
    document.title = fileName ? `${fileName} – Tallow` : 'Tallow'
  })

  window.finishTyping = async () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    await Promise.all([allAnswered(), viewState.allKept()])
    // The answers are still being passed on to their fields.
    await new Promise((done) => setTimeout(done))
    return useUnsaved().isAllSaved()
  }
  window.tallow.listen(hear)
  // A font is otherwise fetched only after the first layout, which then has to be done again.
  for (const font of ['--sans', '--serif']) {
    void document.fonts.load(`1em ${getComputedStyle(document.body).getPropertyValue(font)}`)
  }
  void reload()
  return { showing }
}
