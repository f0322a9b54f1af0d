import type { Page } from '@playwright/test'

/** Moments by the wall clock. */
export interface LaunchTimings {
  requested: number
  loaded: number
  painted: number
}

/** Reads what the page has noted by itself, so nothing had to watch it start. */
export function launchTimingsOf(page: Page): Promise<LaunchTimings> {
  return page.evaluate(async () => {
    const paints = await new Promise<PerformanceEntryList>((resolve, reject) => {
      setTimeout(() => reject(new Error('The page reported no paint.')), 10_000)
      const observer = new PerformanceObserver((list) => resolve(list.getEntries()))
      observer.observe({ type: 'largest-contentful-paint', buffered: true })
    })
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    const last = paints.at(-1) as LargestContentfulPaint | undefined
    // Tallow paints its frame before its screen, and only the second counts.
    if (document.querySelector('.frame > main') && !last?.element?.closest('main')) {
      throw new Error('The largest paint was not that of the screen, so its time is unknown.')
    }
    const { timeOrigin } = performance
    return {
      requested: timeOrigin,
      loaded: timeOrigin + (navigation?.domContentLoadedEventEnd ?? NaN),
      painted: timeOrigin + (last?.startTime ?? NaN),
    }
  })
}
