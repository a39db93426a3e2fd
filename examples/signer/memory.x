/* Less than the board has, so that a program over these limits does not link or does not pass. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 96K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
