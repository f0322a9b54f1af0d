import { ScrollText } from '@lucide/vue'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Hit } from '@shared/campaign/search/hits'
import { capitalise, joinDetails } from '@shared/rules/wording'
import { PAGES, routeTo } from '../parts/links'
import { useCampaign } from '../stores/campaign'
import { useLog } from '../stores/log'
import { request } from '../stores/requests'
import { useViewState } from '../stores/view-state'
import type { Entry } from './palette-entry'
import { SCREENS, screensOf } from './screens'

/** Where a kind with no page is dealt with, if that is not the first screen to need it. */
const HOMES: Record<string, string> = {
  entry: 'ledger',
  calendar: 'calendar',
  school: 'house-rules',
  class: 'house-rules',
  skill: 'house-rules',
}

/** The page of the record, or of its nearest owner that has one, or else the screen for its kind. */
function destinationOf({ trail }: Hit) {
  for (const record of trail) {
    const page = PAGES.find(({ kind }) => kind === record.kind)
    if (page) return { screen: page.screen, icon: page.icon, route: routeTo(record), record }
  }
  const kind = trail.at(-1)?.kind ?? 'settings'
  const screen =
    HOMES[kind] ?? SCREENS.find(({ needs }) => needs.includes(kind))?.name ?? 'house-rules'
  return { screen, route: `/${screen}` }
}

/** What main's search finds for the typing, as entries of the palette. */
export function useHits(query: Ref<string>) {
  const campaign = useCampaign()
  const log = useLog()
  const router = useRouter()
  const viewState = useViewState()
  const answer = shallowRef({ text: '', hits: [] as Hit[] })

  // One search at a time, so that fast typing does not queue up searches that nobody wants.
  let isAsking = false
  watch(query, async () => {
    if (isAsking) return
    isAsking = true
    while (answer.value.text !== query.value) {
      const text = query.value
      answer.value = { text, hits: (await request('find', { text })) ?? [] }
    }
    isAsking = false
  })

  function lineEntry({ id, name, noun, excerpt }: Hit): Entry {
    function run() {
      viewState.keep({ logFolded: false })
      return log.showLine(id)
    }
    return { label: name, marked: excerpt, note: noun, icon: ScrollText, run }
  }

  function recordEntry(hit: Hit): Entry[] {
    const { screen, icon, route, record } = destinationOf(hit)
    const shown = screensOf(campaign.view).find(({ name }) => name === screen)
    if (!shown) return []
    const entry = {
      label: hit.name,
      note: joinDetails(capitalise(hit.noun), record?.id !== hit.id && record?.name),
      icon: icon ?? shown.icon,
      excerpt: hit.excerpt,
      run: () => router.push(route),
    }
    return [entry]
  }

  return {
    hits: computed(() =>
      answer.value.hits.flatMap((hit) =>
        hit.trail[0]?.kind === 'logLine' ? lineEntry(hit) : recordEntry(hit),
      ),
    ),
    isWaiting: computed(() => answer.value.text !== query.value),
  }
}
