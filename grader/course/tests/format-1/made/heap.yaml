part: heap
cases:
  - name: heap-1
    operations: [push A 2, push B 6, top, decrease_key B 1, pop]
  - name: heap-2
    cost_of: pop
    size: 4096
  - name: all-operations-1
    operations: [push A 57, push B 133, push C 56, push D 156, push E 265, push F 214, push G 266, push H 168, push I 193, push J 261, push K 88, push L 76, push M 269, push N 150, push O 114, push P 67, push Q 109, push R 21, push S 178, push T 3, push U 123, push V 141, push W 200, push X 38, push Y 127, push Z 84, push AA 209, push AB 225, push AC 81, push AD 219, push AE 208, push AF 69, push AG 212, push AH 251, push AI 18, push AJ 62, push AK 30, push AL 65, push AM 145, push AN 182, push AO 226, push AP 41, push AQ 198, push AR 154, push AS 60, push AT 241, push AU 50, push AV 146, push AW 161, push AX 117, push AY 107, push AZ 221, push BA 129, push BB 79, push BC 260, push BD 166, push BE 218, push BF 263, push BG 124, push BH 8, push BI 137, push BJ 258, push BK 148, push BL 82, push BM 195, push BN 164, push BO 190, push BP 42]
  - name: all-operations-2
    operations: [push A 3, push B 1, push C 3, pop, push D 2, push E 2, push F 5, pop, pop, push G 2]
