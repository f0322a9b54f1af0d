import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Choices, Preview, Progress } from '@shared/formats/contract'
import { ask } from '@renderer/stores/bridge'
import { useCampaign } from '@renderer/stores/campaign'
import { useDialogs } from '@renderer/stores/dialogs'
import { useNotices } from '@renderer/stores/notices'

/** Where the GM sees what has come in. The first that applies is shown. */
const SCREENS = {
  notes: 'notes',
  calendars: 'calendar',
  dungeons: 'dungeons',
  sharedDungeons: 'dungeons',
  rites: 'rites',
  houseRules: 'house-rules',
  characters: 'party',
  tables: 'tables',
}

/** The import that the dialog shows. */
export const useImport = defineStore('import', () => {
  const campaign = useCampaign()
  const dialogs = useDialogs()
  const notices = useNotices()
  const router = useRouter()

  const choices = shallowRef<Choices>({})
  const preview = shallowRef<Preview>()
  const problem = ref<string>()
  /** Set while main is at work. */
  const progress = shallowRef<Progress>()
  /** Places among the preview's rows. */
  const ticked = shallowRef<ReadonlySet<number>>(new Set())
  const isSaving = computed(() => progress.value?.doing === 'Saving')
  let latest = {}

  async function choose(changed: Choices): Promise<void> {
    const origin = dialogs.toImport
    const mine = (latest = {})
    choices.value = { ...choices.value, ...changed }
    problem.value = undefined
    progress.value = origin && { doing: 'Reading', done: 0, total: 1 }
    if (!origin) return
    const reply = await ask('previewImport', { origin, choices: choices.value })
    if (latest !== mine) return
    progress.value = undefined
    // A correction that spoils a spreadsheet must leave the way to take it back.
    const sheet = changed.sheet && preview.value?.sheet
    preview.value = reply.ok ? { sheet, ...reply.value } : undefined
    problem.value = reply.ok ? reply.value.problem : reply.problem
    ticked.value = new Set(preview.value?.rows.flatMap(({ doubt }, place) => (doubt ? [] : place)))
  }

  function start(): void {
    // Files may have changed on disk since they were last read.
    stop()
    choices.value = {}
    void choose({})
  }

  function stop(): void {
    latest = {}
    preview.value = progress.value = problem.value = undefined
    void ask('cancelImport', {})
  }

  function tick(places: number[], isOn: boolean): void {
    const changed = new Set(places)
    ticked.value = isOn ? changed.union(ticked.value) : ticked.value.difference(changed)
  }

  async function showResult(
    step: string,
    sorts: Set<string | undefined>,
    isLibrary: boolean,
  ): Promise<void> {
    await campaign.reload()
    const name = isLibrary
      ? 'library'
      : Object.entries(SCREENS).find(([sort]) => sorts.has(sort))?.[1]
    if (name && router.currentRoute.value.name !== name) await router.push({ name })
    const take = isLibrary
      ? () => import('@renderer/stores/library').then(({ useLibrary }) => useLibrary().turn('undo'))
      : () => campaign.turn('undo')
    notices.tell({ text: step.replace('Import', 'Imported'), offer: { label: 'Undo', take } })
  }

  async function apply(): Promise<void> {
    if (progress.value || ticked.value.size === 0) return
    const mine = (latest = {})
    const places = [...ticked.value]
    const sorts = new Set(places.map((place) => preview.value?.rows[place]?.sort))
    const isLibrary = choices.value.library !== undefined
    problem.value = undefined
    progress.value = { doing: 'Saving', done: 0, total: 1 }
    const reply = await ask('applyImport', { ticked: places })
    const isShowing = latest === mine
    if (isShowing) progress.value = undefined
    if (!reply.ok)
      return isShowing
        ? void (problem.value = reply.problem)
        : notices.tell({ text: reply.problem })
    // Cancel may have come too late, and the GM must then hear that it is done.
    if (isShowing) dialogs.close()
    if (reply.value.restoredAs) notices.tell({ text: `Restored as ${reply.value.restoredAs}` })
    else if (reply.value.step) await showResult(reply.value.step, sorts, isLibrary)
    else notices.tell({ text: 'All of that is here already, so nothing has changed.' })
  }

  window.tallow.listen((event) => {
    if (event.type === 'importing' && event.progress.doing === progress.value?.doing)
      progress.value = event.progress
  })

  return { choices, preview, problem, progress, ticked, isSaving, start, stop, choose, tick, apply }
})
