# The publishers' own files, pinned by revision and checksum. `entry` is what a loader is given (the folder, if absent).
# Changing a checksum, a quantisation or the adapter makes the installed model stale, and the next fetch builds it again.
version: 1
models:
  minilm:
    repo: Xenova/all-MiniLM-L6-v2
    revision: 751bff37182d3f1213fa05d7196b954e230abad9
    licence: Apache-2.0
    files:
      - path: onnx/model_quantized.onnx
        rename: model.onnx
        size: 22972370
        sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
      - path: tokenizer.json
        size: 711661
        sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0

  whisper-base:
    repo: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    licence: Apache-2.0
    conversion: whisper
    quantisation: int8_float32
    files:
      - path: config.json
        size: 1983
        sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      - path: generation_config.json
        size: 3807
        sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
      - path: tokenizer.json
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      - path: model.safetensors
        size: 290403936
        sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

  whisper-base.en: &whisper-base-en
    repo: openai/whisper-base.en
    revision: 911407f4214e0e1d82085af863093ec0b66f9cd6
    licence: Apache-2.0
    conversion: whisper
    quantisation: int8_float32
    files:
      - path: config.json
        size: 1937
        sha256: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76
      - path: generation_config.json
        size: 1531
        sha256: c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f
      - path: tokenizer.json
        size: 2405679
        sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
      - path: model.safetensors
        size: 290401888
        sha256: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5

  whisper-quick:
    <<: *whisper-base-en
    adapter: hearing.safetensors

  whisper-small:
    repo: openai/whisper-small
    revision: 973afd24965f72e36ca33b3055d56a652f456b4d
    licence: Apache-2.0
    conversion: whisper
    quantisation: int8_float32
    files:
      - path: config.json
        size: 1967
        sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
      - path: generation_config.json
        size: 3868
        sha256: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53
      - path: tokenizer.json
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      - path: model.safetensors
        size: 966995080
        sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b

  en_US-ljspeech-medium:
    repo: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    licence: MIT
    entry: en_US-ljspeech-medium.onnx
    files:
      - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
        size: 63531379
        sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
      - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
        size: 4972
        sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860

  en_US-john-medium:
    repo: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    licence: MIT
    entry: en_US-john-medium.onnx
    files:
      - path: en/en_US/john/medium/en_US-john-medium.onnx
        size: 63531379
        sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
      - path: en/en_US/john/medium/en_US-john-medium.onnx.json
        size: 4965
        sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a

  en_GB-cori-high:
    repo: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    licence: MIT
    entry: en_GB-cori-high.onnx
    files:
      - path: en/en_GB/cori/high/en_GB-cori-high.onnx
        size: 114219352
        sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
      - path: en/en_GB/cori/high/en_GB-cori-high.onnx.json
        size: 4963
        sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec

  kokoro:
    repo: onnx-community/Kokoro-82M-v1.0-ONNX
    revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
    licence: Apache-2.0
    files:
      - path: onnx/model_quantized.onnx
        rename: model.onnx
        size: 92361116
        sha256: fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478
      - path: tokenizer.json
        size: 3497
        sha256: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
      - path: voices.tgz  # all of them in one file, as its makers publish them for JavaScript
        url: https://registry.npmjs.org/kokoro-js/-/kokoro-js-1.2.1.tgz
        size: 26887218
        sha256: 1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860

  wake-talk:  # what a wake word must not be mistaken for
    repo: deb.debian.org
    revision: bookworm
    licence: freeware, GPL-2.0 and CC BY-SA 3.0
    files:
      - path: actors.deb
        url: https://deb.debian.org/debian/pool/main/f/flight-of-the-amazon-queen/flight-of-the-amazon-queen_1.0.0-9_all.deb
        archived:
          - https://archive.debian.org/debian/pool/main/f/flight-of-the-amazon-queen/flight-of-the-amazon-queen_1.0.0-9_all.deb
          - https://snapshot.debian.org/file/95568e4d3e04b592032975c1519abfa945dc82ad
        size: 34859620
        sha256: 40c08fd258d6fe95c46c1eaf5e9137f84ba330657995a281bd887c94a560a0f1
      - path: dutch.deb
        url: https://deb.debian.org/debian/pool/main/f/fillets-ng-data/fillets-ng-data-nl_1.0.1-1.1_all.deb
        archived:
          - https://archive.debian.org/debian/pool/main/f/fillets-ng-data/fillets-ng-data-nl_1.0.1-1.1_all.deb
          - https://snapshot.debian.org/file/caa726ae02ae5cdb29a1458a5983dc1fba5b3430
        size: 32593580
        sha256: afb4443fda9ab507dee578b75be857d121718a1cd6017a474f30e0eb13dc9d10
      - path: music.deb
        url: https://deb.debian.org/debian/pool/main/a/asterisk-moh-opsound/asterisk-moh-opsound-g722_2.03-1.1_all.deb
        archived:
          - https://archive.debian.org/debian/pool/main/a/asterisk-moh-opsound/asterisk-moh-opsound-g722_2.03-1.1_all.deb
          - https://snapshot.debian.org/file/f5aa62cce5d529c5e47609603413f69fe56daf21
        size: 7889908
        sha256: 8d6b39d6f2e8feff54a042c4a25e1b72f3e2478d05ee372c92f77446fa0b1671

  smollm2-360m: &smollm2-360m
    repo: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    licence: Apache-2.0
    conversion: gguf
    quantisation: Q8_0
    entry: model.gguf
    files:
      - path: config.json
        size: 846
        sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee
      - path: tokenizer.json
        size: 2104556
        sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
      - path: tokenizer_config.json
        size: 3764
        sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
      - path: model.safetensors
        size: 723674912
        sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e

  planner:
    <<: *smollm2-360m
    adapter: adapter.safetensors
    quantisation: Q4_0

  smollm2-1.7b:
    repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    licence: Apache-2.0
    conversion: gguf
    quantisation: Q4_0
    entry: model.gguf
    files:
      - path: config.json
        size: 908
        sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
      - path: tokenizer.json
        size: 2104556
        sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
      - path: tokenizer_config.json
        size: 3764
        sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
      - path: model.safetensors
        size: 3422777952
        sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
