import config from "../playwright.config";

export default { ...config, testDir: ".", testMatch: "readme.ts", outputDir: "../test-results" };
