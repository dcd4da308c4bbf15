# The repositories that scripts/projects tries, in sets that are scored apart.

# These were also used while --resolve was developed.
development:
  - {repository: AUTOMATIC1111/stable-diffusion-webui, kind: image, file: requirements_versions.txt,
     commit: 001f22d349953d76b4cca966e00913152b0201cb}
  - {repository: black-forest-labs/flux, kind: image, file: pyproject.toml,
     commit: 802fb4713906133fcbd0d8dc5351620ca4773036}
  - {repository: comfyanonymous/ComfyUI, kind: image, file: requirements.txt,
     commit: 002f2bedd6e4f6a0f7436ab7ce2fb8021483904c}
  - {repository: kohya-ss/sd-scripts, kind: image, file: requirements.txt,
     commit: 48d368fa557731ad0488c07304dfeba8c07910eb}
  - {repository: lllyasviel/Fooocus, kind: image, file: requirements_versions.txt,
     commit: 59f183ab9b8e4a4bbf0fb8bc43886e19e8dfdfae}
  - {repository: ostris/ai-toolkit, kind: image, file: requirements.txt,
     commit: 002cc6fec6fe0015a4a180476204c382cab2b3d5}
  - {repository: Stability-AI/generative-models, kind: image, file: requirements/pt2.txt,
     commit: 07bf8251e4a6bf6b34ed8b50633bd7f539916f44}
  - {repository: TencentARC/GFPGAN, kind: image, file: requirements.txt,
     commit: 7552a7791caad982045a7bbe5634bbf1cd5c8679}
  - {repository: artidoro/qlora, kind: llm, file: requirements.txt,
     commit: 01b09624ae85c5f216ce924e07f1abb4f0b13eb6}
  - {repository: axolotl-ai-cloud/axolotl, kind: llm, file: requirements.txt,
     commit: 008753e52ee054ae03b900d5d563f699aa21567d}
  - {repository: GeeeekExplorer/nano-vllm, kind: llm, file: pyproject.toml,
     commit: bb823b3e06983d71485a8e1f23715ebd87d98ef8}
  - {repository: haotian-liu/LLaVA, kind: llm, file: pyproject.toml,
     commit: c121f0432da27facab705978f83c4ada465e46fd}
  - {repository: hiyouga/LLaMA-Factory, kind: llm, file: requirements.txt,
     commit: 02b5f23266635e49c267476c2b2c37b064c314b7}
  - {repository: huggingface/open-r1, kind: llm, file: setup.py,
     commit: 1416fa0cf21595d2083b399a2a0bbddd7f6e9563}
  - {repository: OpenRLHF/OpenRLHF, kind: llm, file: requirements.txt,
     commit: 3c3be6234e0cb353e76bb8019947db9dfe99fca7}
  - {repository: tloen/alpaca-lora, kind: llm, file: requirements.txt,
     commit: 8bb8579e403dc78e37fe81ffbb253c413007323f}
  - {repository: bmild/nerf, kind: paper, file: environment.yml,
     commit: 14c55567a6d0fbd75d3fd12b0411f98160ba3237}
  - {repository: CompVis/latent-diffusion, kind: paper, file: environment.yaml,
     commit: a506df5756472e2ebaf9078affdde2c4f1502cd4}
  - {repository: facebookresearch/detr, kind: paper, file: requirements.txt,
     commit: 29901c51d7fe8712168b8d0d64351170bc0f83e0}
  - {repository: google-research/simclr, kind: paper, file: requirements.txt,
     commit: 383d4143fd8cf7879ae10f1046a9baeb753ff438}
  - {repository: google/mipnerf, kind: paper, file: requirements.txt,
     commit: 84c969e0a623edd183b75693aed72a7e7c22902d}
  - {repository: jaywalnut310/vits, kind: paper, file: requirements.txt,
     commit: 2e561ba58618d021b5b8323d3765880f7e0ecfdb}
  - {repository: jik876/hifi-gan, kind: paper, file: requirements.txt,
     commit: 4769534d45265d52a904b850da5a622601885777}
  - {repository: openai/CLIP, kind: paper, file: requirements.txt,
     commit: d05afc436d78f1c48dc0dbf8e5980a9d471f35f6}
  - {repository: princeton-nlp/SimCSE, kind: paper, file: requirements.txt,
     commit: 49fa580a853752ede55b8c76d9debf748e214d3f}
  - {repository: salesforce/BLIP, kind: paper, file: requirements.txt,
     commit: 056a169437371659074aa2732649d5de3bffb4a8}
  - {repository: xinntao/Real-ESRGAN, kind: paper, file: requirements.txt,
     commit: a4abfb2979a7bbff3f69f58f58ae324608821e27}
  - {repository: yang-song/score_sde, kind: paper, file: requirements.txt,
     commit: 0acb9e0ea3b8cccd935068cd9c657318fbc6ce4c}
  - {repository: coqui-ai/TTS, kind: speech, file: requirements.txt,
     commit: 0090ded4fec651ed52a5f47c6f51f604cfb80ed8}
  - {repository: m-bain/whisperX, kind: speech, file: pyproject.toml,
     commit: 2cfd7b7c5c7bba144954364db747319b50e8232b}
  - {repository: openai/whisper, kind: speech, file: requirements.txt,
     commit: c0d2f624c09dc18e709e37c2ad90c039a4eb72a2}
  - {repository: resemble-ai/chatterbox, kind: speech, file: pyproject.toml,
     commit: 5de7a54aa4e5e2baadb0182dde554908b48b85c2}
  - {repository: RVC-Boss/GPT-SoVITS, kind: speech, file: requirements.txt,
     commit: 48b1a0169a28582a8984402f82cf438d3bfa6aca}
  - {repository: suno-ai/bark, kind: speech, file: pyproject.toml,
     commit: f4f32d4cd480dfec1c245d258174bc9bde3c2148}
  - {repository: SWivid/F5-TTS, kind: speech, file: pyproject.toml,
     commit: 2ae2c9bd9b64dab2cb069c4b97e5e7673c521e01}
  - {repository: SYSTRAN/faster-whisper, kind: speech, file: requirements.txt,
     commit: 65882eee9f5cdbeeb2d877f1131d48cf241b327d}

# These were first tried when it was finished.
later:
  - {repository: lllyasviel/ControlNet, kind: image, file: environment.yaml,
     commit: ed85cd1e25a5ed592f7d8178495b4483de0331bf}
  - {repository: Wan-Video/Wan2.1, kind: image, file: requirements.txt,
     commit: 9737cba9c1c3c4d04b33fcad41c111989865d315}
  - {repository: Lightning-AI/litgpt, kind: llm, file: pyproject.toml,
     commit: 26857050fe3ff627cd714fe92f5838f51a3d5efa}
  - {repository: lm-sys/FastChat, kind: llm, file: pyproject.toml,
     commit: 0e6d3e4beaab66f4d3f93db72541a4abab8af28d}
  - {repository: tatsu-lab/stanford_alpaca, kind: llm, file: requirements.txt,
     commit: 761dc5bfbdeeffa89b8bff5d038781a4055f796a}
  - {repository: sczhou/CodeFormer, kind: paper, file: requirements.txt,
     commit: b33cc7d639d6545bfcccc7e0bc6ae51f24e79c2b}
  - {repository: yenchenlin/nerf-pytorch, kind: paper, file: requirements.txt,
     commit: 63a5a630c9abd62b0f21c08703d0ac2ea7d4b9dd}
  - {repository: facebookresearch/audiocraft, kind: speech, file: requirements.txt,
     commit: 896ec7c47f5e5d1e5aa1e4b260c4405328bf009d}
  - {repository: myshell-ai/OpenVoice, kind: speech, file: requirements.txt,
     commit: 74a1d147b17a8c3092dd5430504bd83ef6c7eb23}
  - {repository: nari-labs/dia, kind: speech, file: pyproject.toml,
     commit: 876125e461a03b157ec905b0fe8b57a0f8b9e7a0}
