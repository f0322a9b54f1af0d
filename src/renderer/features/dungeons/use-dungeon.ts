import { computed, inject, provide, reactive, ref, watch, type InjectionKey } from 'vue'
import { delveOf, roomOf } from '@shared/campaign/dungeons/delves'
import { planOf, roomsOf, sectionsOf, type Dungeon } from '@shared/campaign/dungeons/queries'
import { checkPlan } from '@shared/rules/dungeons/checks'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import { useAttempts } from './exploring/use-attempts'

function makeOpenDungeon(dungeonNow: () => Dungeon) {
  const campaign = useCampaign()
  const party = useParty()
  const dungeon = computed(dungeonNow)
  const id = dungeon.value.id

  const rooms = computed(() => roomsOf(campaign.view, id))
  const sections = computed(() => sectionsOf(campaign.view, id))
  const plan = computed(() => planOf(campaign.view, id, rooms.value))
  const allFindings = computed(() => checkPlan(plan.value))
  const findings = computed(() =>
    allFindings.value.filter(({ key }) => !dungeon.value.dismissed.includes(key)),
  )

  const delve = computed(() => party.group && delveOf(campaign.view, party.group.id, id))
  /** Where the party really is. */
  const here = computed(() => roomOf(campaign.view, delve.value))

  /** Some rooms, or one section. The last is the one that is shown. */
  const selectedIds = ref<string[]>([])
  const selected = computed(() =>
    selectedIds.value.flatMap((roomId) => campaign.view.find('room', roomId) ?? []),
  )
  const section = computed(() => campaign.view.find('section', selectedIds.value[0] ?? ''))

  /** Whether a room shows its fields, and not its key. It holds from one room to the next. */
  const isEditing = ref(false)
  const wantedLevel = ref<number>()
  const level = computed(() => wantedLevel.value ?? rooms.value[0]?.level ?? 1)
  const levels = computed(() =>
    [...new Set([level.value, ...rooms.value.map((room) => room.level)])].sort((a, b) => a - b),
  )

  function select(...ids: (string | undefined)[]): void {
    selectedIds.value = ids.filter((each) => each !== undefined)
  }

  function toggle(roomId: string): void {
    const others = selected.value.map((room) => room.id).filter((other) => other !== roomId)
    selectedIds.value = others.length < selected.value.length ? others : [...others, roomId]
  }

  function showLevel(shown: number): void {
    wantedLevel.value = shown
    select()
  }

  watch(
    () => here.value?.id,
    (roomId) => roomId && select(roomId),
    { immediate: true },
  )
  watch(
    () => selected.value.at(-1)?.level,
    (shown) => (wantedLevel.value = shown ?? wantedLevel.value),
    { immediate: true },
  )

  return reactive({
    id,
    dungeon,
    rooms,
    sections,
    plan,
    allFindings,
    findings,
    delve,
    here,
    attempts: useAttempts(() => delve.value),
    isEditing,
    selectedIds,
    selected,
    section,
    level,
    levels,
    select,
    toggle,
    showLevel,
  })
}

export type OpenDungeon = ReturnType<typeof makeOpenDungeon>
const KEY: InjectionKey<OpenDungeon> = Symbol('dungeon')

export function provideDungeon(dungeon: () => Dungeon): OpenDungeon {
  const open = makeOpenDungeon(dungeon)
  provide(KEY, open)
  return open
}

export function useDungeon(): OpenDungeon {
  const open = inject(KEY)
  if (!open) throw new Error('This part belongs inside a dungeon’s view.')
  return open
}
