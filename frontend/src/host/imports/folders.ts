import { Refusal } from "../../connection/api";

/** The files that the server reads from a folder, and how many entries it looks at. */
const documentName = /\.(json5?|csv|tsv|txt)$/i;
const maxEntries = 5000;

/** A dropped folder. */
export type Folder = FileSystemDirectoryEntry;

/** The files and folders of a drop. It must be called during the event. */
export function droppedIn(transfer: DataTransfer): (File | Folder)[] {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  return [...transfer.files].map((file, at) => {
    const entry = items[at]?.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as Folder) : file;
  });
}

/** A folder's documents, each under its path in the folder. */
export async function formOf(folder: Folder): Promise<{ form: FormData; size: number }> {
  const form = new FormData();
  let size = 0;
  const entries = await entriesOf(folder);
  for (const entry of entries) {
    if (entries.length > maxEntries) {
      throw new Refusal("tooLarge", `${folder.name} holds more than ${maxEntries} files. Choose a folder inside it.`);
    }
    if (entry.isDirectory && !entry.name.startsWith(".") && entry.name !== "node_modules") {
      entries.push(...(await entriesOf(entry as Folder)));
    } else if (entry.isFile && documentName.test(entry.name)) {
      const file = await asked<File>(entry, (done, failed) => (entry as FileSystemFileEntry).file(done, failed));
      form.append(entry.fullPath.slice(folder.fullPath.length + 1), file);
      size += file.size;
    }
  }
  return { form, size };
}

async function entriesOf(folder: Folder): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A browser hands them over a hundred at a time.
  while (entries.length <= maxEntries) {
    const more = await asked<FileSystemEntry[]>(folder, (done, failed) => reader.readEntries(done, failed));
    if (more.length === 0) break;
    entries.push(...more);
  }
  return entries;
}

function asked<T>(entry: FileSystemEntry, ask: (done: (answer: T) => void, failed: () => void) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    ask(resolve, () => reject(new Refusal("invalid", `${entry.name} could not be read. Zip it, and drop the zip.`)));
  });
}
