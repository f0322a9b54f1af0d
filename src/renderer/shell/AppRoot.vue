<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue'
import { useDialogs, type DialogName } from '../stores/dialogs'
import { useNotices } from '../stores/notices'
import AppDialog from '../ui/AppDialog.vue'
import AppFrame from './AppFrame.vue'
import AppToast from './AppToast.vue'
import AboutDialog from './AboutDialog.vue'
import AdvanceDialog from './AdvanceDialog.vue'
import BackupsDialog from './BackupsDialog.vue'
import CommandPalette from './CommandPalette.vue'
import LogAnnouncer from './LogAnnouncer.vue'
import NewCampaignDialog from './NewCampaignDialog.vue'
import QuestionDialog from './QuestionDialog.vue'
import SetDateDialog from './SetDateDialog.vue'
import TablePalette from './TablePalette.vue'
import { useFocusRescue } from './focus'
import { useShortcuts } from './use-shortcuts'
import { useWindow } from './use-window'

const WelcomeScreen = defineAsyncComponent(() => import('../features/welcome/WelcomeScreen.vue'))
const ImportDialog = defineAsyncComponent(() => import('../features/importing/ImportDialog.vue'))
const ExportDialog = defineAsyncComponent(() => import('../features/exporting/ExportDialog.vue'))
const ShortcutsDialog = defineAsyncComponent(() => import('./ShortcutsDialog.vue'))
const ManualDialog = defineAsyncComponent(() => import('./manual/ManualDialog.vue'))
// The rest are not loaded on demand: keys typed straight after a shortcut would be lost.
const DIALOGS: Record<DialogName, Component> = {
  newCampaign: NewCampaignDialog,
  advance: AdvanceDialog,
  setDate: SetDateDialog,
  palette: CommandPalette,
  tables: TablePalette,
  backups: BackupsDialog,
  about: AboutDialog,
  manual: ManualDialog,
  shortcuts: ShortcutsDialog,
  import: ImportDialog,
  export: ExportDialog,
}

const dialogs = useDialogs()
const notices = useNotices()
const { showing } = useWindow()
useShortcuts()
useFocusRescue()
</script>

<template>
  <AppFrame v-if="showing === 'campaign'" />
  <WelcomeScreen v-else-if="showing === 'welcome'" />
  <component :is="DIALOGS[dialogs.current]" v-if="dialogs.current" @close="dialogs.close" />
  <QuestionDialog v-if="notices.question" :question="notices.question" />
  <AppDialog
    v-else-if="notices.isSalvaging"
    title="Salvaging"
    description="The copy opens when it is ready."
    :dismiss="false"
  />
  <AppToast />
  <LogAnnouncer />
</template>
