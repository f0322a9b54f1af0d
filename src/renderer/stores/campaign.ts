import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { ArgsOf, CommandName } from '@shared/campaign/commands'
import type { CampaignView } from '@shared/campaign/core/campaign'
import type { Fields } from '@shared/campaign/core/merging'
import type { AnyRecord, Kind, RecordOf } from '@shared/campaign/records'
import type { History, Snapshot, Update } from '@shared/ipc'
import { LoadedRecords } from './loaded-records'
import { useLog } from './log'
import { useNotices } from './notices'
import { request } from './requests'

/** The open campaign: what has been loaded of it, and the one way to change it. */
export const useCampaign = defineStore('campaign', () => {
  const log = useLog()
  const notices = useNotices()

  const records = shallowRef(new LoadedRecords())
  const view = computed<CampaignView>(() => records.value)
  /** Undefined while no campaign is open. */
  const path = ref<string>()
  const paper = ref<Snapshot['paper']>('A4')
  const history = shallowRef<History>({})
  /** Goes up with every change, for what has to be asked for again, such as a preview. */
  const revision = ref(0)

  /** Includes those still on their way, which a reload must not leave behind. The frame needs the first two. */
  const wantedKinds = new Set<Kind>(['group', 'delve'])

  async function reload(): Promise<void> {
    const answer = await request('snapshot', { kinds: [...wantedKinds] })
    if (!answer) return
    const { snapshot } = answer
    path.value = snapshot?.path
    if (!snapshot) return
    const fresh = new LoadedRecords()
    fresh.add(snapshot.kinds, snapshot.records)
    records.value = fresh
    log.page = snapshot.log
    history.value = snapshot.history
    paper.value = snapshot.paper
    revision.value++
  }

  /** Says whether they are there. */
  async function load(wanted: readonly Kind[]): Promise<boolean> {
    for (const kind of wanted) wantedKinds.add(kind)
    const kinds = wanted.filter((kind) => !records.value.has(kind))
    if (kinds.length === 0) return true
    const loaded = await request('records', { kinds })
    if (loaded) records.value.add(kinds, loaded)
    return loaded !== undefined
  }

  /** Spares a screen a first frame without them. */
  function loadBelonging(kind: Kind, ownerIds: string[]): Promise<void> {
    return records.value.fetchBelonging(kind, ownerIds)
  }

  function hasBelonging(kind: Kind, ownerId: string): boolean {
    return records.value.has(kind, ownerId)
  }

  function apply(update: Update | undefined): Update | undefined {
    if (!update) return undefined
    notices.dismiss()
    records.value.apply(update.changes)
    log.apply(update.changes)
    history.value = update.history
    revision.value++
    return update
  }

  /** Gives undefined if it was refused or called off. The shell has then said why. */
  async function send<Name extends CommandName>(name: Name, args: ArgsOf<Name>, visit?: string) {
    return apply(await request('command', { name, args, visit }))
  }

  function create<K extends Kind>(kind: K, fields: Fields<RecordOf<K>>) {
    return send('create', { kind, fields })
  }

  function edit<R extends AnyRecord>(record: R, fields: Fields<R>, visit?: string) {
    return send('edit', { id: record.id, fields }, visit)
  }

  async function turn(direction: 'undo' | 'redo'): Promise<void> {
    const update = apply(await request(direction, {}))
    if (update)
      notices.tell({ text: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${update.step}` })
  }

  async function trash(record: AnyRecord): Promise<void> {
    if (!(await send('trash', { id: record.id }))) return
    notices.tell({ text: 'Moved to the Trash', offer: { label: 'Undo', take: () => turn('undo') } })
  }

  return {
    view,
    path,
    paper,
    history,
    revision,
    reload,
    load,
    loadBelonging,
    hasBelonging,
    send,
    create,
    edit,
    turn,
    trash,
  }
})
