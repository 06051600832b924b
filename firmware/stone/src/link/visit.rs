//! One connection: who may pair, who may stay, and the frames in both directions.

use core::ops::ControlFlow::{self, Break, Continue};

use embassy_futures::select::{Either, select};
use embassy_time::Duration;
use embedded_storage_async::nor_flash::NorFlash;
use roundstone_stone::{MAX_FRAME, Millis, Signal};
use trouble_host::att::AttClient;
use trouble_host::prelude::*;

use super::{Link, Pool, Radio};
use crate::device::Device;

/// How long a visitor may hold the only connection without proving its bond, while no window is open.
const PROOF: Millis = 15_000;
/// How long a parent has for the passkey, even if the window closes meanwhile. Bluetooth itself allows 30 s a step.
const TYPING: Millis = 40_000;

/// Within Apple's rules for accessories, which suit Android too.
const PACE: RequestedConnParams = RequestedConnParams {
    min_connection_interval: Duration::from_millis(30),
    max_connection_interval: Duration::from_millis(45),
    max_latency: 0,
    min_event_length: Duration::MIN,
    max_event_length: Duration::MIN,
    supervision_timeout: Duration::from_secs(6),
};

type Peer<'a> = GattConnection<'a, 'a, Pool>;

#[derive(PartialEq)]
pub(super) enum End {
    Disconnected,
    /// The stone must still close the connection.
    Dismissed,
}

#[derive(Clone, Copy)]
enum Standing {
    Stranger {
        until: Millis,
    },
    /// The passkey was shown to it, inside the window.
    Pairing {
        until: Millis,
    },
    Bonded,
}

impl<R: Radio, F: NorFlash> Link<'_, '_, '_, R, F> {
    pub(super) async fn serve(&mut self, peer: &Peer<'_>) -> End {
        let (window, may_bond, shuns, now) = self
            .shared
            .with(|device| (device.windows(), device.may_bond(), device.shuns_bonded_tablet(), device.now()));
        if (shuns && peer.raw().is_bonded_peer()) || peer.raw().set_bondable(may_bond).is_err() {
            return End::Dismissed;
        }
        let mut standing = Standing::Stranger { until: now + PROOF };
        // Opening a window clears the way for whoever is to pair.
        while self.shared.with(|device| device.windows() == window && standing.holds(device)) {
            if let Either::First(event) = select(peer.next(), self.shared.ticked.wait()).await {
                match self.handle(event, standing, peer).await {
                    Continue(next) => standing = next,
                    Break(end) => return end,
                }
            }
            if matches!(standing, Standing::Bonded) && self.notify(peer).await.is_err() {
                return End::Dismissed;
            }
        }
        End::Dismissed
    }

    async fn handle(
        &mut self,
        event: GattConnectionEvent<'_, '_, Pool>,
        standing: Standing,
        peer: &Peer<'_>,
    ) -> ControlFlow<End, Standing> {
        use GattConnectionEvent as Event;
        const AUTHENTICATED: SecurityLevel = SecurityLevel::EncryptedAuthenticated;

        let (may_bond, now) = self.shared.with(|device| (device.may_bond(), device.now()));
        match (event, standing) {
            (Event::Gatt { event }, _) => self.answer(event).await,
            (Event::PassKeyDisplay(passkey), _) if may_bond => {
                self.shared.with(|device| device.show_passkey(passkey.value()));
                return Continue(Standing::Pairing { until: now + TYPING });
            }
            (Event::PairingComplete { security_level: AUTHENTICATED, bond: Some(bond) }, Standing::Pairing { .. }) => {
                if !self.store.save(&bond).await {
                    self.shared.with(|device| device.play(Signal::Error));
                }
                self.bond = Some(bond);
                return self.admit(peer).await;
            }
            (Event::Encrypted { security_level: AUTHENTICATED, bond: Some(used) }, _)
                if self.bond.as_ref().is_some_and(|saved| saved.ltk == used.ltk) =>
            {
                return self.admit(peer).await;
            }
            (Event::Disconnected { .. }, _) => return Break(End::Disconnected),
            (Event::PairingFailed(_), _) => self.shared.with(Device::pairing_failed),
            // The bonded tablet wants to pair again, which needs the window like any other pairing.
            (Event::BondLost, _) if !may_bond => return Break(End::Dismissed),
            // Any other pairing is outside the window, or is one without the passkey.
            (
                Event::PassKeyDisplay(_)
                | Event::PassKeyConfirm(_)
                | Event::PassKeyInput
                | Event::OobRequest
                | Event::PairingComplete { .. },
                _,
            ) => return Break(End::Dismissed),
            _ => {}
        }
        Continue(standing)
    }

    async fn admit(&self, peer: &Peer<'_>) -> ControlFlow<End, Standing> {
        self.shared.with(Device::bonded);
        // Only a wish: play works at any pace that the tablet keeps.
        let _ = peer.raw().update_connection_params(self.stack, &PACE).await;
        Continue(Standing::Bonded)
    }

    /// The stack has checked permissions: a write from a link without the passkey comes as `NotAllowed`.
    async fn answer(&self, event: GattEvent<'_, '_, Pool>) {
        let reply = match event {
            GattEvent::Write(write) if write.handle() == self.server.stone.command.handle => {
                if let Err(code) = write.validate(0, MAX_FRAME) {
                    write.reject(code)
                } else {
                    write.with_data(|_, bytes| self.shared.with(|device| device.receive(bytes)));
                    write.accept_unprocessed()
                }
            }
            // The stack would answer with an error, which the tablet would take for the answer to its next request.
            GattEvent::NotAllowed(refused) if matches!(refused.payload().incoming(), AttClient::Command(_)) => {
                return drop(refused.into_payload());
            }
            other => other.accept(),
        };
        // With no buffer for a reply, the tablet's operation times out and it connects again.
        if let Ok(reply) = reply {
            reply.send().await;
        }
    }

    async fn notify(&self, peer: &Peer<'_>) -> Result<(), Error> {
        let (level, event) = (&self.server.battery.level, &self.server.stone.event);
        if let Some(percent) = self.shared.with(|device| device.battery())
            && self.server.get(level)? != percent
        {
            level.notify(peer, &percent, true).await?;
        }
        // With no subscriber a notification succeeds, and its frame would be lost.
        while event.should_notify(peer)
            && let Some(frame) = self.shared.with(Device::poll)
        {
            event.notify_raw(peer, &frame, false).await?;
        }
        Ok(())
    }
}

impl Standing {
    fn holds(self, device: &Device) -> bool {
        match self {
            Self::Stranger { until } | Self::Pairing { until } => device.now() < until || device.may_bond(),
            Self::Bonded => true,
        }
    }
}
