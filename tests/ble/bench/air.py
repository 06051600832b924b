"""Bumble's virtual controller, with the few things added that a real one does."""

from bumble import controller, hci, ll
from bumble.link import LocalLink

Status = hci.HCI_ErrorCode


class Controller(controller.Controller):
    link: LocalLink

    def on_hci_command_packet(self, command: hci.HCI_Command) -> None:
        if command.op_code != hci.HCI_LE_REMOVE_DEVICE_FROM_RESOLVING_LIST_COMMAND:
            super().on_hci_command_packet(command)
            return
        # Bumble keeps no resolving list and never answers this command, which would stall the stone.
        answer = hci.HCI_Command_Complete_Event(
            num_hci_command_packets=1,
            command_opcode=command.op_code,
            return_parameters=hci.HCI_StatusReturnParameters(Status.SUCCESS),
        )
        self.send_hci_packet(answer)

    def on_hci_le_create_connection_cancel_command(
        self, _command: hci.HCI_LE_Create_Connection_Cancel_Command
    ) -> hci.HCI_StatusReturnParameters:
        self.pending_le_connection = None
        return hci.HCI_StatusReturnParameters(Status.SUCCESS)

    def create_le_connection(self, peer_address: hci.Address) -> None:
        """Of several tablets that answer one advertisement, only one is heard. The rest wait for the next."""
        peer = self.link.find_le_controller(peer_address)
        if peer and peer.le_legacy_advertiser.enabled and not self._is_called(peer_address):
            super().create_le_connection(peer_address)

    def _is_called(self, address: hci.Address) -> bool:
        return any(address in other.le_connections for other in self.link.controllers)

    def switch_off(self) -> None:
        """Peers find their links timed out."""
        self.le_legacy_advertiser.stop()
        self.link.remove_controller(self)
        self.le_connections.clear()
        for other in self.link.controllers:
            if self.random_address in other.le_connections:
                other.on_ll_control_pdu(self.random_address, ll.TerminateInd(Status.CONNECTION_TIMEOUT_ERROR))
