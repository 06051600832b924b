//! The one bond, kept in flash. `sequential-storage` checks it, and keeps the old one if power fails during a write.

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};
use trouble_host::prelude::{
    AddrKind, Address, BdAddr, BondInformation, Identity, IdentityResolvingKey, LongTermKey, SecurityLevel,
};

/// A new layout of the record takes a new key.
const KEY: u8 = 1;
/// The long-term key, the identity-resolving key or zeros, the address, and 1 if that is random.
type Record = [u8; 39];

pub(crate) struct BondStore<F: NorFlash>(MapStorage<u8, F, Cache<Uncached, Uncached, Uncached, u8>>);

impl<F: NorFlash> BondStore<F> {
    pub(crate) fn new(flash: F, pages: Range<u32>) -> Self {
        Self(MapStorage::new(flash, MapConfig::new(pages), Cache::new_uncached()))
    }

    /// Flash that cannot be read holds no bond.
    pub(crate) async fn load(&mut self) -> Option<BondInformation> {
        decode(&self.0.fetch_item(&mut [0; 64], &KEY).await.ok()??)
    }

    /// Whether it was saved. The pages may hold what an earlier program left there, so a failure clears them.
    pub(crate) async fn save(&mut self, bond: &BondInformation) -> bool {
        self.write(bond).await || (self.0.erase_all().await.is_ok() && self.write(bond).await)
    }

    async fn write(&mut self, bond: &BondInformation) -> bool {
        let record = encode(bond);
        self.0.store_item(&mut [0; 64], &KEY, &record).await.is_ok()
            && self.load().await.as_ref().map(encode) == Some(record)
    }
}

fn encode(bond: &BondInformation) -> Record {
    let Identity { addr: address, irk } = bond.identity;
    let mut record = [0; 39];
    record[..16].copy_from_slice(&bond.ltk.to_le_bytes());
    record[16..32].copy_from_slice(&irk.map(IdentityResolvingKey::to_le_bytes).unwrap_or_default());
    record[32..38].copy_from_slice(address.addr.raw());
    record[38] = address.kind.as_raw() & 1;
    record
}

fn decode(record: &Record) -> Option<BondInformation> {
    let (ltk, rest) = record.split_first_chunk()?;
    let (irk, rest) = rest.split_first_chunk()?;
    let (address, random) = rest.split_first_chunk()?;
    let kind = if random == [1] { AddrKind::RANDOM } else { AddrKind::PUBLIC };
    let identity =
        Identity { addr: Address::new(kind, BdAddr::new(*address)), irk: IdentityResolvingKey::from_le_bytes(*irk) };
    Some(BondInformation::new(identity, LongTermKey::from_le_bytes(*ltk), SecurityLevel::EncryptedAuthenticated, true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bond_comes_back_whole_with_either_kind_of_address() {
        for (kind, irk) in [(AddrKind::PUBLIC, IdentityResolvingKey::new(0xabcd << 90)), (AddrKind::RANDOM, None)] {
            let identity = Identity { addr: Address::new(kind, BdAddr::new([1, 2, 3, 4, 5, 0xc6])), irk };
            let key = LongTermKey::new(u128::MAX / 7);
            let bond = BondInformation::new(identity, key, SecurityLevel::EncryptedAuthenticated, true);
            assert_eq!(decode(&encode(&bond)), Some(bond));
        }
    }
}
