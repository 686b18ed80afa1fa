"""Fine-tunes the encoder jointly on sentence starts, EDU boundaries, merges, nuclearity and relations."""

import argparse
import json
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from examples import Document, read_documents
from export import export
from network import Network

ENCODER_RATE = 1.5e-4
HEAD_RATE = 7e-4
WARM_UP = 0.04
NO_TARGET = -1
PARTS = ("train", "extra", "dev")
LOSSES = ("boundaries", "sentences", "merges", "nuclearity", "labels")
LOSS_WEIGHTS = torch.tensor([2.0, 1.0, 1.0, 0.3, 1.5])


def losses_of(network: Network, document: Document) -> Tensor:
    """Each of LOSSES, summed over the document."""
    with torch.autocast("cpu", torch.bfloat16):
        results = [(network.pieces.upper(window.lower, window.marks), window.kept) for window in document.windows]
    states, starts = (torch.cat([result[part][kept] for result, kept in results]).float() for part in (0, 1))
    scores = network.head(network.units(states, document.units), document.views, document.edges, document.rows)

    def binary(logits: Tensor, targets: Tensor) -> Tensor:
        known = targets != NO_TARGET
        return functional.binary_cross_entropy_with_logits(logits[known], targets[known].float(), reduction="sum")

    def choice(logits: Tensor, targets: Tensor) -> Tensor:
        return functional.cross_entropy(logits, targets, ignore_index=NO_TARGET, reduction="sum")

    return torch.stack(
        [
            binary(starts[:, 0], document.starts[:, 0]),
            binary(starts[:, 1], document.starts[:, 1]),
            binary(scores[:, 0], document.targets[:, 0]),
            choice(scores[:, 1:4], document.targets[:, 1]),
            choice(scores[:, 4:], document.targets[:, 2]),
        ]
    )


def describe(losses: Tensor, documents: list[Document]) -> str:
    units = sum(len(document.units) for document in documents)
    return ", ".join(f"{name} {loss / units:.3f}" for name, loss in zip(LOSSES, losses.tolist(), strict=True))


def plan_epochs(gold: list[Document], extra: list[Document], epochs: int) -> list[list[Document]]:
    """Each epoch has all the gold documents. The first has all the model-labelled ones too, and the last none."""
    generator = random.Random(0)
    plan = [gold + generator.sample(extra, len(extra) * left // max(1, epochs - 1)) for left in reversed(range(epochs))]
    return [generator.sample(documents, len(documents)) for documents in plan]


def train(network: Network, folder: Path, features: int, epochs: int) -> None:
    """Saves a checkpoint after each epoch, and goes on from one that it finds."""
    tuned = set(network.pieces.tuned.parameters())
    heads = [parameter for parameter in network.parameters() if parameter.requires_grad and parameter not in tuned]
    groups = [{"params": list(network.pieces.tuned.parameters())}, {"params": heads}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    checkpoint, done = folder / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["epochs"]
    if done >= epochs:
        return
    gold, extra, dev = (read_documents(folder / f"{part}.jsonl", network.pieces, features) for part in PARTS)
    plan = plan_epochs(gold, extra, epochs)
    steps = sum(len(documents) for documents in plan)
    for epoch in range(done, epochs):
        torch.manual_seed(epoch)
        network.train()
        total = torch.zeros(len(LOSSES))
        documents = plan[epoch]
        for step, document in enumerate(documents, start=sum(len(earlier) for earlier in plan[:epoch])):
            share = (step + 0.5) / steps
            for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
                group["lr"] = rate * min(share / WARM_UP, (1 - share) / (1 - WARM_UP))
            losses = losses_of(network, document)
            optimiser.zero_grad()
            torch.autograd.backward(losses @ LOSS_WEIGHTS / 100)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
            optimiser.step()
            total += losses.detach()
        network.eval()
        with torch.no_grad():
            on_dev = torch.stack([losses_of(network, document) for document in dev]).sum(dim=0)
        print(f"epoch {epoch + 1}: {describe(total, documents)}; dev: {describe(on_dev, dev)}", flush=True)
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "epochs": epoch + 1}
        torch.save(state, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the examples, and takes the checkpoint and the results")
    parser.add_argument("--epochs", type=int, default=5)
    arguments = parser.parse_args()
    shape = json.loads((arguments.folder / "shape.json").read_text())
    torch.manual_seed(0)
    network = Network(len(shape["keys"]), shape["outputs"])
    train(network, arguments.folder, len(shape["keys"]), arguments.epochs)
    export(network, arguments.folder)


if __name__ == "__main__":
    main()
