import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: 'session.ts',
  timeout: 3_600_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000 },
  reporter: 'list',
})
