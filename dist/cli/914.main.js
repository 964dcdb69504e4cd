"use strict";
exports.id = 914;
exports.ids = [914];
exports.modules = {

/***/ 80914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installRelease: () => (/* binding */ installRelease)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
;// CONCATENATED MODULE: ./lib/system/download.js


const SILENCE_MS = 30_000;
const DEADLINE_MS = 600_000;
const MOST_BYTES = 300 * 1024 * 1024;
/** The bytes at `url`, provided that they have the given SHA-256. The proxy variables apply. */
async function download(url, sha256) {
    const client = new lib/* HttpClient */.Qq("zero-check", [], { socketTimeout: SILENCE_MS, allowRetries: true, maxRetries: 2 });
    const { message } = await client.get(url);
    const giveUp = () => void message.destroy(new Error(`${url} stalled`));
    const deadline = setTimeout(giveUp, DEADLINE_MS);
    try {
        if (message.statusCode !== 200)
            throw new Error(`${url} answered ${message.statusCode}`);
        message.setTimeout(SILENCE_MS, giveUp);
        const chunks = [];
        let size = 0;
        for await (const chunk of message) {
            size += chunk.length;
            if (size > MOST_BYTES)
                throw new Error(`${url} is far larger than the release`);
            chunks.push(chunk);
        }
        const bytes = Buffer.concat(chunks);
        const actual = (0,external_node_crypto_.createHash)("sha256").update(bytes).digest("hex");
        if (actual !== sha256)
            throw new Error(`${url} has the checksum ${actual}, not the pinned ${sha256}`);
        return bytes;
    }
    catch (error) {
        throw message.complete || message.statusCode !== 200 ? error : new Error(`the download of ${url} was cut off`);
    }
    finally {
        clearTimeout(deadline);
        message.destroy();
        client.dispose();
    }
}

// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
;// CONCATENATED MODULE: ./lib/programs/release.js






/** Downloads a maker's release and writes the one program in it to `target`. Nothing else is unpacked. */
async function installRelease(url, sha256, target) {
    const archive = await download(url, sha256);
    const isWanted = (entry) => external_node_path_.posix.basename(entry) === external_node_path_.basename(target);
    let program = archive;
    if (url.endsWith(".zip"))
        program = Object.values((0,esm/* unzipSync */.AO)(archive, { filter: ({ name }) => isWanted(name) }))[0];
    if (url.endsWith(".tar.gz"))
        program = await fromTar(archive, isWanted);
    if (!program)
        throw new Error(`${url} holds no ${external_node_path_.basename(target)}`);
    (0,external_node_fs_.chmodSync)((0,files/* writeFile */._h)(target, program), 0o755);
}
function fromTar(archive, isWanted) {
    return new Promise((resolve, reject) => {
        const parser = new index_min/* Parser */.iX({
            strict: true,
            onReadEntry: (entry) => {
                if (entry.type === "File" && isWanted(entry.path))
                    resolve(entry.concat());
                else
                    entry.resume();
            },
        });
        parser.on("error", reject);
        parser.on("end", () => resolve(undefined));
        parser.end(archive);
    });
}


/***/ })

};
;