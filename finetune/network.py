"""The encoder and its heads. `PairHead` is the one part that TypeScript also computes, in encoder-judge.ts."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

BASE_MODEL = "intfloat/e5-small-v2"
BASE_REVISION = "ffb93f3bd4047442299a41ebb6fa998a38507c52"
# Its top four layers serve sentence embeddings, and have lost most of what tells relations apart.
LAYERS = 8
FROZEN_LAYERS = 2
MARKS = 8
BREAK_LEVELS = 3
VIEWS = 8
# A unit has a vector for each view, two that are averaged over a span, and two that are multiplied.
VECTORS = VIEWS + 4
HIDDEN = 160
DROPOUT = 0.3
PIECE_DROPOUT = 0.05


class PieceEncoder(nn.Module):
    """From one window's pieces to a state for each, and the log-odds that an EDU and a sentence start there."""

    def __init__(self) -> None:
        super().__init__()
        # On a CPU, plain attention trains faster than the fused kind.
        base = AutoModel.from_pretrained(
            BASE_MODEL, revision=BASE_REVISION, attention_probs_dropout_prob=0.0, attn_implementation="eager"
        )
        self.size: int = base.config.hidden_size
        self.embeddings = base.embeddings.requires_grad_(False)
        self.frozen = base.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.tuned = base.encoder.layer[FROZEN_LAYERS:LAYERS]
        self.marks = nn.Embedding(MARKS, self.size)
        nn.init.zeros_(self.marks.weight)
        self.starts = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * self.size, 128), nn.ReLU(), nn.Linear(128, 2))

    def lower(self, ids: Tensor) -> Tensor:
        states: Tensor = self.embeddings(input_ids=ids[None], token_type_ids=torch.zeros_like(ids)[None])
        for layer in self.frozen:
            states = layer(states)
        return states

    def upper(self, states: Tensor, marks: Tensor) -> tuple[Tensor, Tensor]:
        if self.training:
            states = states * (torch.rand(marks.shape[0], 1) > PIECE_DROPOUT)
        states = states + self.marks(marks)
        for layer in self.tuned:
            states = layer(states)
        own = states[0]
        previous = torch.cat([own[:1], own[:-1]])
        return own, self.starts(torch.cat([previous, own], dim=1))

    def forward(self, ids: Tensor, marks: Tensor) -> tuple[Tensor, Tensor]:
        return self.upper(self.lower(ids), marks)


class UnitEncoder(nn.Module):
    """From the pieces' states to each EDU's vectors, in the context of the EDUs around it."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.pool = nn.Linear(3 * size, size)
        self.levels = nn.Embedding(BREAK_LEVELS, size)
        nn.init.normal_(self.levels.weight, std=0.3)
        self.norm = nn.LayerNorm(size)
        self.context = nn.GRU(size, size // 2, bidirectional=True)
        self.project = nn.Linear(2 * size, VECTORS * HIDDEN)
        nn.init.normal_(self.project.weight, std=0.01)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, units: Tensor) -> Tensor:
        start, end, level = units[:, 0], units[:, 1], units[:, 2]
        pieces = torch.arange(states.shape[0])
        inside = ((pieces >= start[:, None]) & (pieces < end[:, None])).float()
        mean = inside @ states / (end - start)[:, None]
        pooled = self.pool(self.dropout(torch.cat([states[start], states[end - 1], mean], dim=1)))
        own = self.norm(pooled + self.levels(level))
        around = self.context(self.dropout(own)[:, None])[0][:, 0]
        vectors: Tensor = self.project(self.dropout(torch.cat([own, around], dim=1)))
        return vectors


class PairHead(nn.Module):
    """One hidden layer over the sum of a pair's feature rows and its units' vectors."""

    def __init__(self, features: int, outputs: int) -> None:
        super().__init__()
        self.rows = nn.EmbeddingBag(features + 1, HIDDEN, mode="sum", padding_idx=features)
        nn.init.normal_(self.rows.weight, std=0.02)
        self.bias = nn.Parameter(torch.zeros(HIDDEN))
        self.outputs = nn.Linear(HIDDEN, outputs)

    def forward(self, vectors: Tensor, views: Tensor, edges: Tensor, rows: Tensor) -> Tensor:
        # A view beyond either end of the text has a vector of zeros.
        padded = functional.pad(vectors.view(-1, VECTORS, HIDDEN), (0, 0, 0, 0, 1, 1))
        parts = padded.unbind(dim=1)
        hidden = self.bias + functional.embedding_bag(
            (views + 1) * VECTORS + torch.arange(VIEWS), padded.flatten(0, 1), mode="sum"
        )
        for side in (0, 1):
            totals, start, end = parts[VIEWS + side].cumsum(dim=0), edges[:, side], edges[:, side + 1]
            hidden = hidden + (totals.index_select(0, end) - totals.index_select(0, start)) / (end - start)[:, None]
        earlier, later = (parts[VIEWS + 2 + side].index_select(0, views[:, side - 2] + 1) for side in (0, 1))
        kept = functional.dropout(torch.ones(rows.shape), 0.2, self.training)
        hidden = hidden + earlier * later + self.rows(rows, per_sample_weights=kept)
        scores: Tensor = self.outputs(functional.dropout(hidden.relu(), 0.1, self.training))
        return scores


class Network(nn.Module):
    def __init__(self, features: int, outputs: int) -> None:
        super().__init__()
        self.pieces = PieceEncoder()
        self.units = UnitEncoder(self.pieces.size)
        self.head = PairHead(features, outputs)
