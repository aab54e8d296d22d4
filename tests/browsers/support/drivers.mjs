// Starts the system's Firefox and WebKitGTK over WebDriver. Playwright drives only its own builds.

import { mkdir } from "node:fs/promises";
import path from "node:path";

import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";

/** Whatever a browser writes in its user's home goes to the test's folder. */
const environment = (folder) => ({
  ...process.env,
  XDG_CACHE_HOME: path.join(folder, "cache"),
  XDG_CONFIG_HOME: path.join(folder, "config"),
  XDG_DATA_HOME: path.join(folder, "data"),
});

async function startFirefox(folder) {
  const profile = path.join(folder, "profile");
  await mkdir(profile, { recursive: true });
  const options = new firefox.Options()
    .setBinary(process.env.FIREFOX ?? "/usr/bin/firefox-esr")
    // `setProfile` would run on a copy, which a restart loses.
    .addArguments("-headless", "-profile", profile)
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", folder)
    .setPreference("browser.download.alwaysOpenPanel", false)
    // Without an HTTP cache, only the service worker can answer offline.
    .setPreference("browser.cache.disk.enable", false)
    .setPreference("browser.cache.memory.enable", false);
  // Unless it is given a driver, Selenium downloads one.
  const service = new firefox.ServiceBuilder(process.env.GECKODRIVER ?? "geckodriver");
  return firefox.Driver.createSession(options, service.setEnvironment(environment(folder)).build());
}

async function startWebKit(folder) {
  const service = new remote.DriverService.Builder("WebKitWebDriver")
    .setLoopback(true)
    .setEnvironment(environment(folder))
    .build();
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, {}, () => service.kill());
}

/**
 * `start(folder)` gives a driver. Under automation WebKit keeps its storage in memory only, and
 * asks where to save a download in a dialog that no driver reaches.
 */
export const BROWSERS = {
  firefox: { start: startFirefox, keepsProfile: true, savesDownloads: true },
  webkit: { start: startWebKit, keepsProfile: false, savesDownloads: false },
};
