<script setup lang="ts">
import { RouterLink, useRoute, useRouter } from 'vue-router'
import BrandMark from '../parts/BrandMark.vue'
import { useCampaign } from '../stores/campaign'
import { writeShortcut } from '../ui/shortcuts'
import { focusScreen } from './focus'
import PlayersControl from './PlayersControl.vue'
import { screensOf } from './screens'

const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
</script>

<template>
  <nav aria-label="Screens">
    <div class="top">
      <BrandMark class="mark" />
      <p class="small-print name" :title="campaign.path">
        {{ campaign.view.get('settings').name }}
      </p>
    </div>
    <RouterLink
      v-for="screen in screensOf(campaign.view).filter(({ isUnlisted }) => !isUnlisted)"
      :key="screen.name"
      :to="`/${screen.name}`"
      :aria-label="screen.label"
      :aria-current="route.name === screen.name ? 'page' : undefined"
      :title="
        screen.shortcut ? `${screen.label} (${writeShortcut(screen.shortcut)})` : screen.label
      "
      @keydown.enter.prevent="router.push(`/${screen.name}`).then(focusScreen)"
    >
      <component :is="screen.icon" :size="16" aria-hidden="true" />
      <span class="label">{{ screen.label }}</span>
    </RouterLink>
    <PlayersControl />
  </nav>
</template>

<style scoped>
nav {
  background: var(--panel);
  border-right: 1px solid var(--line);
  display: flex;
  flex-direction: column;
  gap: 1px;
  overflow-y: auto;
  padding: 12px 8px;
  width: clamp(148px, 13vw, 176px);
}

.top {
  padding: 0 10px 16px;
}

.mark {
  font-size: 23px;
}

.name {
  -webkit-box-orient: vertical;
  display: -webkit-box;
  -webkit-line-clamp: 3;
  overflow: hidden;
}

a {
  align-items: center;
  border-radius: var(--radius);
  color: var(--muted);
  display: flex;
  gap: 10px;
  flex: 0 1 32px;
  min-height: 26px;
  padding: 0 10px;
}

a:last-of-type {
  margin-top: auto;
}

a:hover,
a[aria-current] {
  background: var(--raised);
  color: var(--text);
  text-decoration: none;
}

a[aria-current] svg {
  color: var(--accent);
}

@media (width < 900px) {
  nav {
    width: 53px;
  }

  .top {
    padding-inline: 8px 0;
  }

  .label,
  .name,
  .mark :deep(.word) {
    display: none;
  }
}
</style>
