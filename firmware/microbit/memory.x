/* The nRF52833 has 512 KiB of flash. Its last two pages hold the bond: see BOND_PAGES. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 504K
  RAM : ORIGIN = 0x20000000, LENGTH = 128K
}
