// Downloads the game behind a progress bar and starts it, or says plainly why
// it cannot. Its words are here because the catalogues arrive with the game.
"use strict";

(() => {
  const words = {
    en: {
      loading: "Loading…",
      starting: "Opening the gates…",
      reload: "Reload",
      noWasm: "This browser cannot run the game: WebAssembly is missing or turned off. Try a recent Firefox, Chrome or Safari.",
      noWebGL: "This browser cannot draw the game: WebGL 2 is missing or turned off. Turn on hardware acceleration, or try another browser.",
      noDownload: "The game could not be downloaded. Check your connection, then reload the page.",
      crashed: "The game stopped unexpectedly. Reload the page to return to your last save.",
      closed: "The game is closed.",
    },
    fr: {
      loading: "Chargement…",
      starting: "Ouverture des portes…",
      reload: "Recharger",
      noWasm: "Ce navigateur ne peut pas lancer le jeu\u00a0: WebAssembly est absent ou désactivé. Essayez une version récente de Firefox, Chrome ou Safari.",
      noWebGL: "Ce navigateur ne peut pas afficher le jeu\u00a0: WebGL 2 est absent ou désactivé. Activez l’accélération matérielle ou essayez un autre navigateur.",
      noDownload: "Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion, puis rechargez la page.",
      crashed: "Le jeu s’est arrêté de façon inattendue. Rechargez la page pour retrouver votre dernière sauvegarde.",
      closed: "Le jeu est fermé.",
    },
  };
  const attempts = 3;
  const patienceMs = 30000; // without a single byte

  const build = document.body.dataset;
  const [cover, progress, message, detail, reload] = ["cover", "progress", "message", "detail", "reload"]
    .map((id) => document.getElementById(id));
  const settings = storedSettings();
  const asked = new URLSearchParams(location.search).get("lang");
  const language = [asked, settings.language, navigator.language, ...(navigator.languages || [])]
    .map((locale) => String(locale).toLowerCase().split(/[-_.@]/)[0])
    .find((code) => Object.keys(words).includes(code)) || "en";
  const text = words[language];

  // The game keeps its files in base 64.
  function storedSettings() {
    try {
      return JSON.parse(atob(localStorage.getItem("zooroute/settings.json"))) || {};
    } catch {
      return {}; // there are none yet, or storage is forbidden
    }
  }

  function prefersStillness() {
    if (settings.motion_chosen) return Boolean(settings.reduced_motion);
    return Boolean(settings.reduced_motion) || matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  function stop(reason) {
    message.textContent = reason;
    progress.hidden = true;
    cover.hidden = reload.hidden = false;
  }

  function hasWebGL() {
    return Boolean(document.createElement("canvas").getContext("webgl2"));
  }

  // The sizes come from the build: Content-Length is absent or misleading
  // once a server compresses.
  const transfers = [];
  const shareOfShell = 0.85; // the game then fetches the pictures of its first view
  function showProgress() {
    if (transfers.length < 2) return; // the program has yet to start
    progress.max = transfers.reduce((sum, t) => sum + t.size, 0) / shareOfShell;
    progress.value = transfers.reduce((sum, t) => sum + Math.min(t.received, t.size), 0);
  }

  async function downloadOnce(url, transfer) {
    const controller = new AbortController();
    const watch = () => setTimeout(() => controller.abort(), patienceMs);
    let watchdog = watch();
    try {
      const response = await fetch(`${url}?v=${build.version}`, { signal: controller.signal });
      if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
      const reader = response.body.getReader();
      const chunks = [];
      transfer.received = 0;
      for (let chunk; !(chunk = await reader.read()).done; ) {
        clearTimeout(watchdog);
        watchdog = watch();
        chunks.push(chunk.value);
        transfer.received += chunk.value.length;
        showProgress();
      }
      return new Uint8Array(await new Blob(chunks).arrayBuffer());
    } finally {
      clearTimeout(watchdog);
    }
  }

  async function download(url, size) {
    const transfer = { size: Number(size), received: 0 };
    transfers.push(transfer);
    for (let attempt = 1; ; attempt++) {
      try {
        return await downloadOnce(url, transfer);
      } catch (error) {
        if (attempt === attempts) throw error;
        await new Promise((resume) => setTimeout(resume, 500 * attempt));
      }
    }
  }

  const packed = "zooroute.wasm.lanes.gz";
  const parts = build.partSizes.trim().split(" ")
    .map((size, i) => ({ name: `zooroute.wasm.${i + 1}.lanes`, size: Number(size) }));

  // Unpacking here makes the download a sixth of the size on any static
  // host. Some hosts label the file so that the browser has already done it.
  async function downloadPacked() {
    const bytes = await download(packed, build.packedSize);
    if (bytes.length !== Number(build.packedSize)) return bytes;
    const unzipped = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  }

  async function downloadParts(suffix) {
    const pieces = await Promise.all(parts.map(({ name, size }) => download(name + suffix, size)));
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  }

  // Not every browser lets a script unpack brotli, so the host must label it: in place of the
  // file beside it, or under its own name. An answer with no length was compressed in haste, as it left.
  async function brotliSuffix() {
    const labelled = (suffix) => fetch(`${parts[0].name}${suffix}?v=${build.version}`, {
      method: "HEAD", signal: AbortSignal.timeout?.(patienceMs),
    }).then(({ ok, headers }) => ok && headers.get("Content-Encoding") === "br" && headers.has("Content-Length"));
    if (await labelled("")) return "";
    return build.brotli === "true" && (await labelled(".br")) ? ".br" : null;
  }

  async function downloadProgram() {
    try {
      const kept = await window.caches?.match(`${packed}?v=${build.version}`, { ignoreVary: true });
      const suffix = kept && window.DecompressionStream ? null : await brotliSuffix();
      if (suffix !== null) return gatherLanes(await downloadParts(suffix));
    } catch (error) {
      console.info("The game will be downloaded without brotli:", error);
      transfers.splice(1); // all but the boot pack
    }
    return gatherLanes(await (window.DecompressionStream ? downloadPacked() : downloadParts("")));
  }

  async function prepare() {
    const go = new Go();
    const [program, boot] = await Promise.all([downloadProgram(), download(build.boot, build.bootSize)]);
    window.zooroutePreloaded = { [build.boot]: boot };
    const { instance } = await WebAssembly.instantiate(program, go.importObject);
    return { go, instance };
  }

  // Every animal's poses and coats are fetched only for a player who has come back, or installs the game.
  async function keepOffline() {
    const workers = navigator.serviceWorker;
    const returning = Boolean(workers.controller) && !navigator.connection?.saveData;
    const keepAll = () => workers.ready.then(({ active }) => active.postMessage(`keep all of ${build.version}`));
    addEventListener("appinstalled", keepAll);
    // What was asked for before the worker took over never passed through it.
    const tell = ({ name }) => workers.ready.then(({ active }) => active.postMessage(name));
    const unseen = (fetched) => !fetched.workerStart;
    new PerformanceObserver((list) => list.getEntries().filter(unseen).forEach(tell)).observe({ type: "resource" });
    await workers.register("worker.js");
    if (!returning) return;
    workers.addEventListener("controllerchange", keepAll); // a new release has taken over
    await keepAll();
  }

  async function play({ go, instance }) {
    let status = 0;
    go.exit = (code) => { status = code; };
    message.textContent = text.starting;
    // The game calls zoorouteShow once it has drawn a frame with no picture missing.
    window.zoorouteShown = new Promise((resolve) => { window.zoorouteShow = resolve; });
    zoorouteShown.then(() => {
      progress.value = progress.max;
      cover.hidden = true;
      return keepOffline();
    }).catch((error) => console.info("The game will not be kept for play offline:", error));
    await go.run(instance);
    detail.textContent = window.zoorouteError || "";
    stop(status === 0 ? text.closed : window.zoorouteMessage || text.crashed);
  }

  // The engine swallows every key, even those that reload, zoom or leave the page.
  function keepBrowserKeys(event) {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.getModifierState("AltGraph");
    if (event.altKey && event.key === "Enter") toggleFullscreen();
    else if (!shortcut && !["F5", "F11", "F12"].includes(event.key)) return;
    event.stopPropagation();
  }

  function toggleFullscreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  }

  const failWith = (reason) => (error) => {
    console.error(error);
    stop(reason);
  };

  document.documentElement.lang = language;
  cover.classList.toggle("still", prefersStillness());
  message.textContent = text.loading;
  reload.textContent = text.reload;
  reload.addEventListener("click", () => location.reload());
  addEventListener("beforeinstallprompt", (offer) => { window.zoorouteInstall = offer; }); // for the game's button
  addEventListener("keydown", keepBrowserKeys, { capture: true });
  if (!window.WebAssembly) stop(text.noWasm);
  else if (!hasWebGL()) stop(text.noWebGL);
  else prepare().then(play, failWith(text.noDownload)).catch(failWith(text.crashed));
})();
