<script setup lang="ts">
import { computed, nextTick, onMounted } from 'vue'
import { writeRoom, type Room } from '@shared/campaign/dungeons/queries'
import { stepOf, writeRoomState } from '@shared/campaign/dungeons/steps'
import { joinDetails } from '@shared/rules/wording'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { useDungeon } from '../use-dungeon'
import DungeonFields from './DungeonFields.vue'
import RoomCard from './RoomCard.vue'
import RoomText from './RoomText.vue'
import SectionFields from './SectionFields.vue'

// The whole key as one document. A click on an entry edits it where it stands.
const open = useDungeon()

const parts = computed(() => {
  const bySection = Map.groupBy(open.rooms, ({ sectionId }) => sectionId)
  const empty = open.sections.filter(({ id }) => !bySection.has(id))
  return [
    ...[...bySection].map(([id, rooms]) => ({
      section: open.sections.find((section) => section.id === id),
      rooms,
    })),
    ...empty.map((section) => ({ section, rooms: [] })),
  ]
})
const editedId = computed(() => (open.isEditing ? open.selectedIds.at(-1) : undefined))

function edit({ id }: Room): void {
  if (getSelection()?.isCollapsed === false) return
  open.select(id)
  open.isEditing = true
}

onMounted(async () => {
  await nextTick()
  document.getElementById(`entry-${open.selectedIds.at(-1)}`)?.scrollIntoView({ block: 'center' })
})
</script>

<template>
  <AppPanel class="key" aria-label="The dungeon"><DungeonFields /></AppPanel>
  <AppPanel
    v-for="{ section, rooms } in parts"
    :key="section?.id ?? ''"
    class="key"
    :aria-label="section?.name ?? 'Outside the sections'"
  >
    <SectionFields v-if="section && section === open.section" :section />
    <h2 v-else-if="section">
      <button type="button" @click="open.select(section.id)">{{ section.name }}</button>
    </h2>
    <h2 v-else class="for-screen-readers">Outside the sections</h2>
    <article
      v-for="room in rooms"
      :id="`entry-${room.id}`"
      :key="room.id"
      :class="['stack', { read: room.id !== editedId }]"
    >
      <RoomCard v-if="room.id === editedId" :room />
      <template v-else>
        <h3>
          <button type="button" @click="edit(room)">{{ writeRoom(room) }}</button>
          <span class="small-print step">
            {{ joinDetails(stepOf(room, open.plan).text, writeRoomState(room)) }}
          </span>
        </h3>
        <RoomText :room @click="edit(room)" />
      </template>
    </article>
  </AppPanel>
</template>

<style scoped>
.key {
  max-width: 780px;
}

article {
  border-top: 1px solid var(--line);
  gap: 6px;
  padding-top: 10px;
}

h2.for-screen-readers + article {
  border-top: 0;
  padding-top: 0;
}

.read {
  contain-intrinsic-height: auto 180px;
  content-visibility: auto;
}

h3 {
  font-size: 17px;
}

.step {
  font-family: var(--sans);
  font-weight: 400;
  margin-left: 10px;
}
</style>
