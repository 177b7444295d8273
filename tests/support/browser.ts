import { chromium, type Browser } from 'playwright-core';
import { describeWith, findOnPath } from './tools';

const executablePath =
  process.env.CHROMIUM_PATH ?? findOnPath('chromium', 'chromium-browser', 'google-chrome', 'chrome');

export const describeWithBrowser = (): jest.Describe => describeWith('Chromium', executablePath);

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
