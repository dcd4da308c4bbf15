# Packages that still import a name which torchaudio, torchvision, NumPy or Numba has removed. Their metadata sets no bound.
packages:
  - role: companion
    distributions: [{name: "${name}"}]
    each name: [pyannote-audio, speechbrain, deepfilternet, basicsr, librosa]

sets:
  torchaudio-2.9: [pkg:pypi/torchaudio@2.8.0, pkg:pypi/torchaudio@2.9.0]

bounds:
  - id: pyannote-torchaudio
    when: {pyannote-audio: ">=2.1,<4"}
    limits: {torchaudio: "<2.9"}
    text: pyannote.audio before 4 uses torchaudio's back ends and AudioMetaData, which torchaudio 2.9 removed.
    error: "AttributeError: module 'torchaudio' has no attribute 'AudioMetaData'"
    signs: ['module .torchaudio. has no attribute .(AudioMetaData|set_audio_backend|info).']
    measured: [pkg:pypi/pyannote-audio@2.1.1, pkg:pypi/pyannote-audio@3.4.0, $torchaudio-2.9]

  - id: pyannote-numpy
    when: {pyannote-audio: ">=2.1,<3.3.1"}
    limits: {numpy: "<2"}
    text: pyannote.audio before 3.3.1 uses np.NaN, which NumPy 2 removed.
    error: "AttributeError: `np.NaN` was removed in the NumPy 2.0 release."
    measured: [pkg:pypi/pyannote-audio@2.1.1, pkg:pypi/pyannote-audio@3.3.0]

  - id: speechbrain-torchaudio
    when: {speechbrain: "==1.0"}
    limits: {torchaudio: "<2.9"}
    text: SpeechBrain 1.0 calls torchaudio.list_audio_backends on import, which torchaudio 2.9 removed.
    error: "AttributeError: module 'torchaudio' has no attribute 'list_audio_backends'"
    signs: ['module .torchaudio. has no attribute .list_audio_backends.']
    measured: [pkg:pypi/speechbrain@1.0.0, pkg:pypi/speechbrain@1.0.3, $torchaudio-2.9]

  - id: deepfilternet-torchaudio
    when: {deepfilternet: ">=0.3"}
    limits: {torchaudio: "<2.9"}
    text: DeepFilterNet imports torchaudio.backend, which torchaudio 2.9 removed.
    error: "ModuleNotFoundError: No module named 'torchaudio.backend'"
    signs: ['No module named .torchaudio\.backend']
    measured: [pkg:pypi/deepfilternet@0.3.0, pkg:pypi/deepfilternet@0.5.6, $torchaudio-2.9]

  - id: basicsr-torchvision
    when: {basicsr: ">=1.3.4"}
    limits: {torchvision: ">=0.5,<0.17"}
    text: BasicSR imports torchvision.transforms.functional_tensor, which only torchvision 0.5 to 0.16 have.
    error: "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"
    signs: ['No module named .torchvision\.transforms\.functional_tensor.']
    measured: [pkg:pypi/basicsr@1.3.4.0, pkg:pypi/basicsr@1.4.2, pkg:pypi/torchvision@0.4.2, pkg:pypi/torchvision@0.5.0,
      pkg:pypi/torchvision@0.17.0]

  - id: librosa-numba
    when: {librosa: ">=0.6,<0.8"}
    limits: {numba: "<0.50"}
    text: librosa 0.6 and 0.7 import numba.decorators, which Numba 0.50 removed.
    error: "ModuleNotFoundError: No module named 'numba.decorators'"
    signs: ['No module named .numba\.decorators.']
    measured: [pkg:pypi/librosa@0.6.0, pkg:pypi/librosa@0.7.2, pkg:pypi/librosa@0.8.0, pkg:pypi/numba@0.49.1,
      pkg:pypi/numba@0.50.0]
