import { setTimeout as delay } from 'node:timers/promises'
import { Menu, type BrowserWindow } from 'electron'
import type { WindowEvent } from '@shared/ipc'
import { refuse } from '@shared/rules/refusal'
import type { ImportJob } from '../importing/job'
import { OpenCampaign } from '../open-campaign'
import { prefer } from '../preferences'
import { rememberCampaign } from '../recent'
import { reviveAfterCrash } from './browser'
import { loadGmPage } from './gm-browser'
import { PlayersScreen } from './players-screen'

const WAIT_FOR_TYPING_MS = 1_000

/** One of the GM's windows. It shows one campaign, or the welcome screen. */
export class GmWindow {
  campaign: OpenCampaign | undefined
  /** While the players' window is open. */
  players: PlayersScreen | undefined
  lastExport: string | undefined
  importJob: ImportJob | undefined
  exporting: AbortController | undefined
  /** Events wait here until the page is listening. */
  private waiting: WindowEvent[] | undefined = []

  constructor(
    readonly browser: BrowserWindow,
    private readonly onCampaignChanged: () => void,
  ) {
    this.browser.on('close', (event) => {
      event.preventDefault()
      void this.close()
    })
    // A screen that crashes it twice may do so every time.
    reviveAfterCrash(this.browser, (isAgain) => this.load(isAgain))
    if (this.browser.webContents.isCrashed()) this.load(false)
    this.browser.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
      const roles = isEditable
        ? (['cut', 'copy', 'paste', 'selectAll'] as const)
        : (['copy'] as const)
      if (isEditable || selectionText)
        Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup()
    })
  }

  get open(): OpenCampaign {
    return this.campaign ?? refuse('No campaign is open.')
  }

  openPlayers(): PlayersScreen {
    return (this.players ??= new PlayersScreen(this.browser, this.open, (status) => {
      if (!status) this.players = undefined
      this.tell({ type: 'players', status })
    }))
  }

  tell(event: WindowEvent): void {
    if (this.waiting) this.waiting.push(event)
    else if (!this.browser.isDestroyed()) this.browser.webContents.send('event', event)
  }

  pageIsListening(): void {
    const events = this.waiting ?? []
    this.waiting = undefined
    // The page is asking for the campaign at this very moment, so it needs no reminder.
    for (const event of events) if (event.type !== 'reload') this.tell(event)
    if (this.players) this.tell({ type: 'players', status: this.players.status })
  }

  /** If the file is refused, the window keeps what it had. */
  show(path: string): void {
    const campaign = new OpenCampaign(path, (event) => this.tell(event))
    campaign.onChanged = () => this.players?.follow()
    this.players?.close()
    this.importJob?.end()
    this.campaign?.close()
    this.campaign = campaign
    this.browser.setRepresentedFilename(campaign.file.path)
    this.tell({ type: 'reload' })
    rememberCampaign(campaign.file)
    this.onCampaignChanged()
  }

  showWelcome(): void {
    this.letGo()
    this.onCampaignChanged()
    this.tell({ type: 'reload' })
  }

  comeForward(): void {
    if (this.browser.isMinimized()) this.browser.restore()
    this.browser.focus()
  }

  private load(isAfresh: boolean): void {
    this.waiting ??= []
    loadGmPage(this.browser, isAfresh)
  }

  private letGo(): void {
    this.players?.close()
    this.importJob?.end()
    this.exporting?.abort()
    if (this.campaign) rememberCampaign(this.campaign.file)
    this.campaign?.close()
    this.campaign = undefined
  }

  private async close(): Promise<void> {
    // A field saves when it loses the focus, and the GM may be in the middle of one.
    const saved = this.browser.webContents.executeJavaScript('window.finishTyping?.()')
    const isSaved: unknown = await Promise.race([saved.catch(() => {}), delay(WAIT_FOR_TYPING_MS)])
    // The page then says what has not been saved, and offers to let it go.
    if (isSaved === false || this.browser.isDestroyed()) return

    const { width, height } = this.browser.getNormalBounds()
    prefer({ windowSize: { width, height, maximized: this.browser.isMaximized() } })
    this.letGo()
    this.browser.destroy()
  }
}
