<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import LogLines from '../parts/LogLines.vue'
import { useLog } from '../stores/log'
import AppButton from '../ui/AppButton.vue'
import LogBox from './LogBox.vue'

const log = useLog()
const scroller = useTemplateRef('scroller')

// The list is laid out from its end, where 0 is the bottom, so it needs no measuring.
function showLatest(): void {
  scroller.value?.scrollTo({ top: 0 })
}

watch(
  () => log.page.lines.at(-1)?.id ?? '',
  (latest, before) => latest > before && !log.page.foundId && requestAnimationFrame(showLatest),
)

function showFound(): void {
  const line = scroller.value?.querySelector<HTMLElement>('[aria-current]')
  line?.focus({ preventScroll: true })
  line?.scrollIntoView({ block: 'center' })
}

watch(
  () => log.page.foundId,
  (id) => requestAnimationFrame(id ? showFound : showLatest),
)
</script>

<template>
  <aside aria-label="Log">
    <h2 class="small-print">Log</h2>
    <div
      ref="scroller"
      class="scroller"
      role="log"
      aria-live="off"
      aria-label="Lines of the log"
      tabindex="0"
    >
      <div class="lines">
        <AppButton v-if="log.page.hasEarlier" look="quiet" @click="log.loadEarlier">
          Show earlier
        </AppButton>
        <p v-else-if="log.page.lines.length === 0" class="small-print">
          Rolls, jotted lines and what happens as time passes are kept here.
        </p>
        <LogLines :lines="log.page.lines" :current-id="log.page.foundId" />
        <AppButton v-if="log.page.foundId" look="quiet" @click="log.showLatest">
          Back to the latest
        </AppButton>
      </div>
    </div>
    <LogBox class="box" />
  </aside>
</template>

<style scoped>
aside {
  border-left: 1px solid var(--line);
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  width: clamp(200px, 20vw, 280px);
}

h2 {
  font-family: var(--sans);
  font-size: 11px;
  font-weight: 400;
  letter-spacing: 0.06em;
  padding: 14px 14px 2px;
  text-transform: uppercase;
}

.scroller {
  display: flex;
  flex-direction: column-reverse;
  mask: linear-gradient(transparent, black 12px);
  outline-offset: -2px;
  overflow-y: auto;
}

.lines {
  display: grid;
  gap: 10px;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: auto;
  padding: 12px 14px 4px;
}

/* At a high zoom there is room for it only while it is in use. */
@media (width < 640px) {
  aside:not(:focus-within) {
    overflow: hidden;
    width: 0;
  }
}

.box {
  padding: 10px 14px 14px;
}
</style>
