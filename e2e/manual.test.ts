import { AxeBuilder } from '@axe-core/playwright'
import { button, chooseFromMenu, expect, field, test } from './fixtures.ts'

test('the manual opens at the screen’s page, and its links and pictures work', async ({
  sample: { app, page },
}) => {
  const manual = page.getByRole('dialog', { name: 'Manual' })
  const article = manual.getByRole('article')
  await page.keyboard.press('F1')
  await expect(article).toHaveAccessibleName('Markets')
  await expect(article).toBeFocused()
  await article.getByRole('img').evaluate((picture) => picture.decode())

  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(article.getByRole('heading', { name: 'Finding materials' })).toBeFocused()
  await expect(article.getByRole('cell', { name: '55 − 5L %' })).toBeInViewport()
  await button(manual, 'Back').click()
  await expect(article).toHaveAccessibleName('Markets')

  await field(manual, 'Find pages').fill('exploding d66')
  await page.keyboard.press('Enter')
  await expect(article).toHaveAccessibleName('Dice')
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    const axe = new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]')
    expect((await axe.analyze()).violations).toEqual([])
  }

  await page.keyboard.press('Escape')
  await chooseFromMenu(app, 'closeCampaign')
  await expect(button(page, 'New campaign')).toBeVisible()
  await chooseFromMenu(app, 'manual')
  await expect(article).toHaveAccessibleName('Getting started')
})
