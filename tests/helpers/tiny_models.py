"""The real diffusers and transformers classes with tiny random weights, saved to disk as published models are."""

import json
import string
from pathlib import Path

import diffusers
import safetensors.torch
import tokenizers
import torch
import transformers

_BYTES = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
_TEXT = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "num_hidden_layers": 2}


def _numbered(tokens):
    return {token: index for index, token in enumerate(tokens)}


def _clip_text(kind=transformers.CLIPTextModel):
    vocabulary = _numbered(["<|startoftext|>", "<|endoftext|>", *_BYTES, *(f"{sign}</w>" for sign in _BYTES)])
    config = transformers.CLIPTextConfig(
        vocab_size=len(vocabulary), bos_token_id=0, eos_token_id=1, pad_token_id=1, projection_dim=16, **_TEXT
    )
    return kind(config), transformers.CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=77)


def _t5():
    pieces = [(piece, -1.0) for piece in ["<pad>", "</s>", "<unk>", "▁", *string.ascii_letters, ","]]
    config = transformers.T5Config(vocab_size=len(pieces), d_model=16, d_ff=16, d_kv=8, num_heads=2, num_layers=1)
    return transformers.T5EncoderModel(config), transformers.T5Tokenizer(pieces, extra_ids=0, model_max_length=64)


def _vae(kind=diffusers.AutoencoderKL, levels=3, **options):
    return kind(
        block_out_channels=(8,) * levels,
        down_block_types=("DownEncoderBlock2D",) * levels,
        up_block_types=("UpDecoderBlock2D",) * levels,
        layers_per_block=1,
        norm_num_groups=4,
        **options,
    )


def _unet(kind=diffusers.UNet2DConditionModel, **options):
    return kind(
        **{"cross_attention_dim": 16, "sample_size": 16, **options},
        block_out_channels=(8, 16),
        down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"),
        up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
        layers_per_block=1,
        norm_num_groups=4,
        attention_head_dim=2,
    )


def _stable_diffusion(kind, in_channels):
    encoder, tokenizer = _clip_text()
    scheduler = diffusers.PNDMScheduler(
        beta_start=0.00085, beta_end=0.012, beta_schedule="scaled_linear", skip_prk_steps=True, steps_offset=1
    )
    return kind(_vae(), encoder, tokenizer, _unet(in_channels=in_channels), scheduler, None, None, None, False)


def stable_diffusion():
    return _stable_diffusion(diffusers.StableDiffusionPipeline, 4)


def stable_diffusion_inpainting():
    return _stable_diffusion(diffusers.StableDiffusionInpaintPipeline, 9)


def stable_diffusion_xl():
    (first, tokenizer), (second, _) = _clip_text(), _clip_text(transformers.CLIPTextModelWithProjection)
    unet = _unet(
        cross_attention_dim=32,
        use_linear_projection=True,
        addition_embed_type="text_time",
        addition_time_embed_dim=4,
        projection_class_embeddings_input_dim=40,
    )
    scheduler = diffusers.EulerDiscreteScheduler(beta_start=0.00085, beta_end=0.012, beta_schedule="scaled_linear")
    return diffusers.StableDiffusionXLPipeline(_vae(), first, second, tokenizer, tokenizer, unet, scheduler)


def klein():
    tokenizer = transformers.Qwen2Tokenizer(vocab=_numbered(["<|endoftext|>", *_BYTES]), merges=[])
    tokenizer.chat_template = "{{ messages[0].content }}"
    config = transformers.Qwen3Config(
        vocab_size=257, num_key_value_heads=1, head_dim=4, **{**_TEXT, "hidden_size": 8, "num_hidden_layers": 28}
    )
    transformer = diffusers.Flux2Transformer2DModel(
        in_channels=8,
        num_layers=1,
        num_single_layers=1,
        attention_head_dim=16,
        num_attention_heads=2,
        joint_attention_dim=24,
        axes_dims_rope=(4, 4, 4, 4),
        guidance_embeds=False,
    )
    scheduler = diffusers.FlowMatchEulerDiscreteScheduler(use_dynamic_shifting=True)
    vae, encoder = _vae(diffusers.AutoencoderKLFlux2, latent_channels=2), transformers.Qwen3ForCausalLM(config)
    return diffusers.Flux2KleinPipeline(scheduler, vae, encoder, tokenizer, transformer, is_distilled=True)


def flux():
    (first, tokenizer), (second, second_tokenizer) = _clip_text(), _t5()
    transformer = diffusers.FluxTransformer2DModel(
        in_channels=8,
        num_layers=1,
        num_single_layers=1,
        attention_head_dim=16,
        num_attention_heads=2,
        joint_attention_dim=16,
        pooled_projection_dim=16,
        axes_dims_rope=(4, 4, 8),
        guidance_embeds=True,
    )
    scheduler = diffusers.FlowMatchEulerDiscreteScheduler(use_dynamic_shifting=True)
    vae = _vae(latent_channels=2, shift_factor=0.1)
    return diffusers.FluxPipeline(scheduler, vae, first, tokenizer, second, second_tokenizer, transformer)


def qwen_image():
    tokenizer = transformers.Qwen2Tokenizer(vocab=_numbered(["<|endoftext|>", *_BYTES]), merges=[])
    rope = {"rope_type": "default", "mrope_section": [1, 1, 2], "rope_theta": 1e6}
    config = transformers.Qwen2_5_VLConfig(
        text_config={"vocab_size": 257, "num_key_value_heads": 2, "rope_parameters": rope, **_TEXT},
        vision_config={"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 16},
    )
    transformer = diffusers.QwenImageTransformer2DModel(
        in_channels=8,
        out_channels=2,
        num_layers=2,
        attention_head_dim=16,
        num_attention_heads=2,
        joint_attention_dim=16,
        axes_dims_rope=(4, 4, 8),
    )
    vae = diffusers.AutoencoderKLQwenImage(
        base_dim=8,
        z_dim=2,
        dim_mult=[1, 2, 2],
        num_res_blocks=1,
        temperal_downsample=[False, True],
        latents_mean=[0.0] * 2,
        latents_std=[1.0] * 2,
    )
    scheduler = diffusers.FlowMatchEulerDiscreteScheduler(use_dynamic_shifting=True)
    encoder = transformers.Qwen2_5_VLForConditionalGeneration(config)
    return diffusers.QwenImagePipeline(scheduler, vae, encoder, tokenizer, transformer)


def save_transformer_lora(pipeline, path):
    weights = {}
    for name, layer in pipeline.transformer.named_modules():
        if name.endswith(("to_q", "to_v")):
            weights[f"transformer.{name}.lora_A.weight"] = 0.5 * torch.randn(2, layer.in_features)
            weights[f"transformer.{name}.lora_B.weight"] = 0.5 * torch.randn(layer.out_features, 2)
    safetensors.torch.save_file(weights, path)


def save_lora(pipeline, path):
    """Write a LoRA with kohya's names, for the UNet and the text encoders, as the published 360° LoRAs are."""
    encoders = {"te1": "text_encoder", "te2": "text_encoder_2"} if "text_encoder_2" in pipeline.components else {}
    weights = {}
    for prefix, part in {"unet": "unet", **(encoders or {"te": "text_encoder"})}.items():
        for name, layer in getattr(pipeline, part).named_modules():
            is_adapted = name.endswith(("to_q", "to_v", "q_proj", "out_proj", "fc1", "resnets.0.conv1"))
            if is_adapted and (weight := layer.weight).ndim in (2, 4):
                name = name if part == "unet" else "text_model." + name.removeprefix("text_model.")
                key = f"lora_{prefix}_{name.replace('.', '_')}"
                weights[f"{key}.lora_down.weight"] = 0.2 * torch.randn(2, *weight.shape[1:])
                weights[f"{key}.lora_up.weight"] = 0.2 * torch.randn(len(weight), 2, *[1] * (weight.ndim - 2))
                weights[f"{key}.alpha"] = torch.tensor(2.0)
    safetensors.torch.save_file(weights, path)


def _lively(network):
    """Give a vocoder weights that pass its input on; the usual ones leave little but their biases' buzz."""
    with torch.no_grad():
        for name, weight in network.named_parameters():
            if name.endswith("bias"):
                weight.zero_()
            elif name.endswith("weight_g"):
                weight.fill_(1)
            elif weight.ndim == 3 and name.endswith(("weight", "weight_v")):
                weight.normal_(0, weight[0].numel() ** -0.5)
    return network


def stable_audio():
    encoder, tokenizer = _t5()
    vae = diffusers.AutoencoderOobleck(
        encoder_hidden_size=4,
        downsampling_ratios=[8, 8],
        channel_multiples=[2, 4],
        decoder_channels=4,
        decoder_input_channels=8,
        sampling_rate=4096,
    )
    transformer = diffusers.StableAudioDiTModel(
        sample_size=128,
        in_channels=8,
        out_channels=8,
        num_layers=1,
        attention_head_dim=8,
        num_attention_heads=2,
        num_key_value_attention_heads=2,
        cross_attention_dim=16,
        cross_attention_input_dim=16,
        time_proj_dim=8,
        global_states_input_dim=32,
    )
    projection = diffusers.StableAudioProjectionModel(16, 16, min_value=0, max_value=512)
    scheduler = diffusers.CosineDPMSolverMultistepScheduler()
    return diffusers.StableAudioPipeline(_lively(vae), encoder, projection, tokenizer, transformer, scheduler)


def stable_audio_3():
    vocabulary = _numbered(["<pad>", "<eos>", "<bos>", "<unk>", "<mask>", "▁", *string.ascii_letters])
    module = {"vocab_size": len(vocabulary), "num_key_value_heads": 2, "head_dim": 8, **_TEXT}
    config = transformers.T5GemmaConfig(encoder=module, decoder=module, is_encoder_decoder=False)
    vae = diffusers.AutoencoderSAME(
        patch_size=16,
        encoder_channels=8,
        encoder_c_mults=[2],
        encoder_strides=[4],
        encoder_transformer_depths=[1],
        latent_dim=8,
        dim_heads=8,
        sampling_rate=4096,
    )
    transformer = diffusers.StableAudio3DiTModel(
        io_channels=8,
        embed_dim=64,
        depth=1,
        num_heads=1,
        cond_token_dim=16,
        global_cond_dim=16,
        local_add_cond_dim=9,
        num_memory_tokens=2,
    )
    for weight in (*vae.parameters(), *transformer.parameters()):
        if weight.ndim > 1 and not weight.any():  # layers that start at zero would pass nothing on
            weight.normal_(0, 0.1)
    return diffusers.StableAudio3Pipeline(
        vae,
        transformers.T5GemmaEncoderModel(config),
        transformers.GemmaTokenizer(vocab=vocabulary, merges=[], model_max_length=64),
        diffusers.StableAudio3DurationEmbedder(output_dim=16),
        transformer,
        diffusers.FlowMatchEulerDiscreteScheduler(stochastic_sampling=True),
    )


def clap():
    vocabulary = _numbered(["<s>", "<pad>", "</s>", "<unk>", "<mask>", *_BYTES])
    audio = {"spec_size": 64, "num_mel_bins": 16, "window_size": 4, "hidden_size": 16, "patch_embeds_hidden_size": 8}
    config = transformers.ClapConfig(
        text_config={"vocab_size": len(vocabulary), **_TEXT},
        audio_config={"depths": [1, 1], "num_attention_heads": [1, 2], **audio},
        projection_dim=16,
    )
    extractor = transformers.ClapFeatureExtractor(feature_size=16, max_length_s=1, truncation="rand_trunc")
    tokenizer = transformers.RobertaTokenizer(vocab=vocabulary, merges=[], model_max_length=128)
    return transformers.ClapModel(config), transformers.ClapProcessor(extractor, tokenizer)


def audioldm2():
    (judge, processor), (encoder, tokenizer) = clap(), _t5()
    config = transformers.GPT2Config(vocab_size=8, n_embd=16, n_head=2, n_layer=1, bos_token_id=0, eos_token_id=0)
    config.max_new_tokens = 4
    vocoder = transformers.SpeechT5HifiGanConfig(
        model_in_dim=8,
        sampling_rate=4096,
        upsample_initial_channel=16,
        upsample_rates=[8, 8],
        upsample_kernel_sizes=[16, 16],
        resblock_kernel_sizes=[3],
        resblock_dilation_sizes=[[1]],
        normalize_before=False,
    )
    return diffusers.AudioLDM2Pipeline(
        _vae(levels=2, in_channels=1, out_channels=1),
        judge,
        encoder,
        diffusers.AudioLDM2ProjectionModel(16, 16, 16),
        transformers.GPT2Model(config),
        processor.tokenizer,
        tokenizer,
        processor.feature_extractor,
        _unet(diffusers.AudioLDM2UNet2DConditionModel, cross_attention_dim=[[None, 16, 16]] * 2),
        diffusers.DDIMScheduler(),
        _lively(transformers.SpeechT5HifiGan(vocoder)),
    )


def depth_anything(kind="metric", max_depth=20):
    backbone = transformers.Dinov2Config(
        image_size=56, out_indices=[1, 2], reshape_hidden_states=False, apply_layernorm=True, **_TEXT
    )
    config = transformers.DepthAnythingConfig(
        backbone_config=backbone,
        reassemble_hidden_size=16,
        reassemble_factors=[2, 1],
        neck_hidden_sizes=[8, 8],
        fusion_hidden_size=8,
        head_hidden_size=4,
        depth_estimation_type=kind,
        max_depth=max_depth,
    )
    processor = transformers.DPTImageProcessorPil(size={"height": 56, "width": 56}, ensure_multiple_of=14)
    return transformers.DepthAnythingForDepthEstimation(config), processor


def depth_pro():
    encoder = {"model_type": "dinov2", "image_size": 32, "patch_size": 4, **_TEXT}
    config = transformers.DepthProConfig(
        fusion_hidden_size=8,
        patch_size=32,
        intermediate_hook_ids=[0],
        intermediate_feature_dims=[8],
        scaled_images_ratios=[0.5, 1.0],
        scaled_images_overlap_ratios=[0.0, 0.25],
        scaled_images_feature_dims=[8, 8],
        image_model_config=encoder,
        patch_model_config=encoder,
        fov_model_config=encoder,
    )
    # Depth Pro's own processor cannot be imported without torchvision. This one writes the same settings.
    processor = transformers.DPTImageProcessorPil(size={"height": 64, "width": 64})
    return transformers.DepthProForDepthEstimation(config), processor


def zoedepth():
    backbone = transformers.Dinov2Config(
        image_size=64,
        patch_size=16,
        out_indices=[1, 2, 3, 4],
        reshape_hidden_states=False,
        **_TEXT | {"num_hidden_layers": 4},
    )
    config = transformers.ZoeDepthConfig(
        backbone_config=backbone, neck_hidden_sizes=[8] * 4, fusion_hidden_size=8, bottleneck_features=8
    )
    processor = transformers.ZoeDepthImageProcessorPil(size={"height": 64, "width": 64})
    return transformers.ZoeDepthForDepthEstimation(config), processor


def save(make, folder, change=None, **options):
    """Build a model from a fixed seed, let `change` spoil it, save it, and return its folder's name."""
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.manual_seed(0)
        made = make()
        if change:
            change(made)
        for part in made if isinstance(made, tuple) else [made]:
            part.save_pretrained(folder, **options)
        if "unet" in getattr(made, "components", ()) and make in (stable_diffusion, stable_diffusion_xl):
            save_lora(made, Path(folder) / "360.safetensors")
        elif make in (qwen_image, flux, klein):
            save_transformer_lora(made, Path(folder) / "360.safetensors")
    return str(folder)


def write_toml(choices, path):
    tables = ({"model": str(table)} if not isinstance(table, dict) else table for table in choices.values())
    lines = [
        line
        for role, table in zip(choices, tables, strict=True)
        for line in (f"[{role}]", *(f"{key} = {json.dumps(value)}" for key, value in table.items()))
    ]
    Path(path).write_text("\n".join(lines))
    return str(path)
