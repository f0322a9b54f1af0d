import { app } from 'electron'
import type { PaperSize } from '@shared/campaign/paper/terms'
import type { Paper } from '@shared/sheets/paper/blocks'
import type { Job } from '@shared/sheets/paper/job'
import { paperOf } from '@shared/sheets/paper/paper'
import type { CampaignFile } from '../save/campaign-file'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'CR', 'GT', 'PA', 'PR', 'SV', 'VE']
const LOG_LINES = 30

export function localPaper(): PaperSize {
  return LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4'
}

export function paperFrom(file: CampaignFile, job: Job): { paper: Paper; size: PaperSize } {
  return file.read((saved) => ({
    paper: paperOf(saved, job, () => saved.page('logLine', LOG_LINES).lines),
    size: saved.get('printing').size ?? localPaper(),
  }))
}
