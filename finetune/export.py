"""Writes the two encoders as 8-bit ONNX graphs, and the pair head as JSON."""

import json
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn

from network import BASE_MODEL, Network


def export(network: Network, folder: Path) -> None:
    network.eval()
    exact = folder / "exact.onnx"
    ids = torch.arange(1000, 1020)
    trace(network.pieces, {"ids": ids, "marks": ids % 2}, ["states", "starts"], exact)
    optimize_model(str(exact), opt_level=0).save_model_to_file(str(exact))
    quantise(exact, folder / "pieces.onnx")
    units = {"states": torch.zeros(20, network.pieces.size), "units": torch.tensor([[0, 5, 2], [5, 20, 0]])}
    trace(network.units, units, ["vectors"], exact)
    quantise(exact, folder / "units.onnx")
    exact.unlink()

    head = network.head
    outputs = torch.cat([head.outputs.weight, head.outputs.bias[:, None]], dim=1)
    weights = {"rows": head.rows.weight[:-1], "hiddenBias": head.bias, "outputs": outputs}
    arrays = {name: array.flatten().tolist() for name, array in weights.items()}
    (folder / "head.json").write_text(json.dumps({"base": BASE_MODEL, **arrays}))


def trace(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], file: Path) -> None:
    torch.onnx.export(
        module,
        tuple(inputs.values()),
        file,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: {0: f"{name}_length"} for name in [*inputs, *outputs]},
        opset_version=17,
        dynamo=False,
    )


def quantise(exact: Path, file: Path) -> None:
    # With 7 bits of range, sums cannot saturate on processors that lack VNNI, so all give the same result.
    options = {"DefaultTensorType": 1}
    quantize_dynamic(exact, file, per_channel=True, reduce_range=True, extra_options=options)
