<script setup lang="ts">
import { ArrowLeft, X } from '@lucide/vue'
import { computed, nextTick, ref, shallowReactive, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaign } from '../../stores/campaign'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { SCREENS } from '../screens'
import { PAGES, placeAt, type Page } from './contents'
import { drawPage } from './draw-page'
import ManualContents from './ManualContents.vue'
import '../../parts/prose/prose.css'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const route = useRoute()

const screen = SCREENS.find(({ name }) => campaign.path && name === route.name)
const page = ref((PAGES.find(({ title }) => title === screen?.label) ?? PAGES[0]) as Page)
const trail = shallowReactive<{ page: Page; top: number }[]>([])
const article = useTemplateRef('article')
const drawn = computed(() => drawPage(page.value))
const Drawn = () => drawn.value

async function show(next: Page, top: number): Promise<void> {
  page.value = next
  await nextTick()
  article.value?.scrollTo({ top })
  article.value?.focus()
}

async function open(next: Page, anchor?: string): Promise<void> {
  trail.push({ page: page.value, top: article.value?.scrollTop ?? 0 })
  await show(next, 0)
  const heading = article.value?.querySelector<HTMLElement>(`[data-anchor="${anchor}"]`)
  heading?.scrollIntoView()
  heading?.focus()
}

function goBack(): void {
  const last = trail.pop()
  if (last) void show(last.page, last.top)
}

function follow(event: MouseEvent): void {
  const address = (event.target as Element).closest('a')?.getAttribute('href')
  const place = address && placeAt(address, page.value)
  if (!place) return
  event.preventDefault()
  void open(place.page, place.anchor)
}

// So that the arrow keys scroll the page at once.
watch(article, (element) => element?.focus(), { flush: 'post' })
</script>

<template>
  <AppDialog title="Manual" bare wide @close="emit('close')">
    <div class="manual" @keydown.alt.left.prevent="goBack">
      <ManualContents :shown="page" @open="open" />
      <div class="row tools">
        <AppButton look="quiet" :icon="ArrowLeft" :disabled="trail.length === 0" @click="goBack">
          Back
        </AppButton>
        <AppButton
          class="pushed"
          look="quiet"
          :icon="X"
          label="Close the manual"
          @click="emit('close')"
        />
      </div>
      <article ref="article" class="prose" tabindex="0" :aria-label="page.title" @click="follow">
        <Drawn />
      </article>
    </div>
  </AppDialog>
</template>

<style>
.dialog.wide:has(.manual) {
  overflow: hidden;
  width: min(1040px, 94vw);
}
</style>

<style scoped>
.manual {
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(130px, 22%, 200px) minmax(0, 1fr);
  height: calc(92vh - 2px);
}

nav {
  grid-row: span 2;
}

.tools {
  border-bottom: 1px solid var(--line);
  padding: 6px 8px;
}

article {
  font-size: 16px;
  outline-offset: -4px;
  outline-width: 1px;
  overflow: auto;
  padding: 18px 28px 40px;
  scroll-padding-top: 12px;
}

article :deep(> * + *) {
  margin-top: 12px;
}

article :deep(:is(h4, h5)) {
  margin-top: 24px;
}

article :deep(li + li) {
  margin-top: 4px;
}

article :deep(table) {
  font: 14px/1.4 var(--sans);
}

article :deep(:is(th, td)) {
  padding-block: 4px;
  vertical-align: top;
}

article :deep(pre) {
  border-radius: var(--radius);
  padding: 8px 12px;
}

article :deep(img) {
  border: 1px solid var(--line);
}
</style>
