"""Reads the examples that src/training/encoder-examples.ts writes."""

import json
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from network import PieceEncoder


@dataclass(frozen=True)
class Window:
    lower: Tensor
    """The output of the frozen layers, which is computed once."""
    marks: Tensor
    kept: slice


@dataclass(frozen=True)
class Document:
    windows: list[Window]
    starts: Tensor
    units: Tensor
    views: Tensor
    edges: Tensor
    rows: Tensor
    targets: Tensor


def read_documents(file: Path, encoder: PieceEncoder, padding: int) -> list[Document]:
    encoder.eval()
    with file.open() as lines, torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        return [read_document(line, encoder, padding) for line in lines]


def read_document(line: str, encoder: PieceEncoder, padding: int) -> Document:
    record = json.loads(line)
    pairs = record["pairs"]
    most = max(len(pair["rows"]) for pair in pairs)
    return Document(
        windows=[
            Window(
                encoder.lower(torch.tensor(window["ids"])),
                torch.tensor(window["marks"]),
                slice(window["offset"], window["offset"] + window["length"]),
            )
            for window in record["windows"]
        ],
        starts=torch.tensor(record["starts"], dtype=torch.float32),
        units=torch.tensor(record["units"]),
        views=torch.tensor([pair["views"] for pair in pairs]),
        edges=torch.tensor([pair["edges"] for pair in pairs]),
        rows=torch.tensor([pair["rows"] + [padding] * (most - len(pair["rows"])) for pair in pairs]),
        targets=torch.tensor([pair["targets"] for pair in pairs]),
    )
