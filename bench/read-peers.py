"""Writes the binary files that bench/read.js times, and times their usual readers. One line of JSON answers each."""

import json
import sys
import time

import mne
import numpy as np
import openpyxl
import scipy.io

BYTES = 100_000_000
random = np.random.default_rng(0)


def write_edf(path, size):
    channels, rate = 64, 256
    records = BYTES // (channels * rate * size)
    top = 2 ** (8 * size - 1)
    start = [("\xffBIOSEMI" if size == 3 else "0", 168), ("01.01.2000.00.00", 16), (256 * (channels + 1), 8)]
    start += [("24BIT" if size == 3 else "", 44), (records, 8), (1, 8), (channels, 4)]
    alike = [("", 80), ("uV", 8), (-3000, 8), (3000, 8), (-top, 8), (top - 1, 8), ("", 80), (rate, 8), ("", 32)]
    fields = start + [(f"E{k}", 16) for k in range(channels)] + [field for field in alike for _ in range(channels)]
    with open(path, "wb") as file:
        file.write("".join(str(value).ljust(width) for value, width in fields).encode("latin1"))
        file.write(random.bytes(records * channels * rate * size))


def table():
    return random.normal(size=(BYTES // 8 // 50, 50))


def stack():
    roots = random.normal(size=(BYTES // 8 // 32**2, 32, 40))
    return (roots @ roots.transpose(0, 2, 1)).transpose(1, 2, 0)


def write_xlsx(path):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in table()[:43_000]:  # 100 MB of XML
        sheet.append(row.tolist())
    book.save(path)


def read_xlsx(path):
    return np.array(list(openpyxl.load_workbook(path, read_only=True).active.values))


def read_mat(path):
    return scipy.io.loadmat(path)["X"]


def read_raw(path):
    return mne.io.read_raw(path, verbose="error").get_data()


CASES = {
    "recording.edf": (lambda path: write_edf(path, 2), read_raw),
    "recording.bdf": (lambda path: write_edf(path, 3), read_raw),
    "table.mat": (lambda path: scipy.io.savemat(path, {"X": table()}), read_mat),
    "packed.mat": (lambda path: scipy.io.savemat(path, {"X": table()}, do_compression=True), read_mat),
    "stack.mat": (lambda path: scipy.io.savemat(path, {"X": stack()}, do_compression=True), read_mat),
    "table.xlsx": (write_xlsx, read_xlsx),
}

for line in sys.stdin:
    request = json.loads(line)
    write, read = CASES[request["file"]]
    began = time.perf_counter()
    array = (write if request["do"] == "write" else read)(request["path"])
    print(json.dumps({"seconds": time.perf_counter() - began, "count": np.size(array)}), flush=True)
