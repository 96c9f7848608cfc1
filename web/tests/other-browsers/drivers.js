/** Starts the system's own Firefox and WebKitGTK, which Playwright cannot drive. */

import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";

async function connect(program, capabilities) {
  const service = new remote.DriverService(program.name, {
    loopback: true,
    port: program.port,
    args: [`--port=${program.port}`],
    env: { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "en" },
  });
  const address = await service.start();
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities(capabilities)
    .build()
    .catch((error) => service.kill().then(() => Promise.reject(error)));
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

export const BROWSERS = {
  Firefox: () => connect({ name: "geckodriver", port: 4175 }, new firefox.Options().addArguments("--headless")),
  WebKitGTK: () => connect({ name: "WebKitWebDriver", port: 4176 }, { browserName: "MiniBrowser" }),
};
