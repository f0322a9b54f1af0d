import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { inNameOrder } from '@shared/rules/wording'
import { routeTo } from './links'

interface Named {
  kind: string
  id: string
  name: string
}

/** A list by name, and the one of it that the address names, or else the first. */
export function useChosen<R extends Named>(
  kind: R['kind'],
  all: () => readonly R[],
  id: () => string | undefined,
) {
  const router = useRouter()
  const records = computed(() => inNameOrder(all()))
  const chosen = computed(
    () => records.value.find((record) => record.id === id()) ?? records.value[0],
  )

  function show(shownId: string) {
    return router.replace(routeTo({ kind, id: shownId }))
  }

  /** Says whether anything was made. */
  async function showMade(update: { madeId?: string } | undefined): Promise<boolean> {
    if (update?.madeId) await show(update.madeId)
    return update !== undefined
  }

  /** Without its id in the address, renaming the first could put another in its stead. */
  function hold(): void {
    if (chosen.value && chosen.value.id !== id()) void show(chosen.value.id)
  }

  return { records, chosen, show, showMade, hold }
}
